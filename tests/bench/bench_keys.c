/* A key and its picture on every screen and puzzle, and the longest pastes, without a terminal. */
#include "notation/notation.h"
#include "support/bench.h"
#include "support/later_methods.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/frame/frame.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/play/play.h"

static void time_screen(const Screen *screen)
{
    enum { KEYS = 41 };
    static const Key keys[] = {'r', 'u', KEYCODE_ENTER, KEYCODE_RIGHT};
    double opening = 0, key = 0;
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        Stage *stage = stage_create(NULL);
        double start = bench_cpu(), samples[KEYS];
        stage_open(stage, screen, kind, NULL);
        opening = fmax(opening, bench_cpu() - start);
        stage_press(stage, "Space h");
        for (int i = 0; i < KEYS; i++)
            samples[i] = stage_time_event(stage, (Event){.key = keys[i % COUNT_OF(keys)]});
        key = fmax(key, bench_median(samples, KEYS));
        stage_free(stage);
    }
    char what[80];
    snprintf(what, sizeof what, "%s: opening, with its background work", screen->title);
    bench_report(what, opening, "ms", 0);
    snprintf(what, sizeof what, "%s: a key", screen->title);
    bench_report(what, key, "ms", 1);
}

/* Enter plays the hinted move in the game, and the page's in the guide. */
static void time_method(const Screen *screen, const LaterMethod *method)
{
    enum { KEYS = 101 };
    char text[80];
    snprintf(text, sizeof text, "method = %s", method->name);
    Stage *stage = stage_create(text);
    double start = bench_cpu(), samples[KEYS];
    stage_open(stage, screen, method->kind, NULL);
    snprintf(text, sizeof text, "%s, %s: opening", screen->title, method->name);
    bench_report(text, bench_cpu() - start, "ms", 0);
    for (int i = 0; i < KEYS; i++) {
        if (screen == &play_screen && !stage_shows(stage, " press "))
            stage_press(stage, "Space h");
        samples[i] = stage_time_event(stage, (Event){.key = KEYCODE_ENTER});
    }
    snprintf(text, sizeof text, "%s, %s: a key", screen->title, method->name);
    bench_report(text, bench_median(samples, KEYS), "ms", 1);
    stage_free(stage);
}

static void time_pastes(const Screen *screen, PuzzleKind kind, const char *keys, const char *moves)
{
    for (int repeats = 49999; repeats < MAX_ALG_MOVES / 2; repeats = repeats * 10 + 9) {
        Stage *stage = stage_create("speed = 1");
        char paste[40], what[80];
        snprintf(paste, sizeof paste, "(%s)%d", moves, repeats);
        const LearnRequest your_turn = {.chapter = 1, .practice = true};
        stage_open(stage, screen, kind, screen == &learn_screen ? &your_turn : NULL);
        stage_press(stage, keys);
        snprintf(what, sizeof what, "%s, %s: %s", screen->title, puzzle_name(kind), paste);
        bench_report(what, stage_time_event(stage, (Event){.kind = EVENT_PASTE, .text = paste}),
                     "ms", 0);
        bench_report("  the next key", stage_time_event(stage, (Event){.key = 'f'}), "ms", 0);
        bench_report("  an undo", stage_time_event(stage, (Event){.key = KEYCODE_BACKSPACE}), "ms",
                     0);
        stage->now += 1000;
        bench_report("  a key a second later", stage_time_event(stage, (Event){.key = 'f'}), "ms",
                     0);
        stage_free(stage);
    }
}

int main(void)
{
    const Screen *screens[MAX_SCREENS];
    bench_heading("Each tab, on the puzzle where it is slowest");
    for (int i = 0, count = frame_screens(screens); i < count; i++)
        if (screens[i]->rank)
            time_screen(screens[i]);
    bench_heading("Later methods");
    for (int i = 0; i < LATER_METHODS; i++) {
        time_method(&play_screen, &later_methods[i]);
        time_method(&learn_screen, &later_methods[i]);
    }
    bench_heading("Pastes up to the limit, with hints on");
    time_pastes(&play_screen, PUZZLE_3X3, "Space h", "R U");
    time_pastes(&play_screen, PUZZLE_7X7, "Space h", "R U");
    time_pastes(&daily_screen, PUZZLE_3X3, "h", "R U");
    time_pastes(&daily_screen, PUZZLE_3X3, "h Enter Enter Enter Enter", "R R'");
    time_pastes(&daily_screen, PUZZLE_3X3, "h", "R R'");
    time_pastes(&learn_screen, PUZZLE_3X3, "h", "R U");
    time_pastes(&learn_screen, PUZZLE_7X7, "h", "R U");
    return 0;
}
