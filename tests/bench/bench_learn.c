/* The guide's pages and its sheet, for a small guide and for the largest ones. */
#include "support/bench.h"
#include "support/screen.h"
#include "support/test.h"
#include "teach/guide.h"
#include "teach/methods.h"
#include "ui/screens/learn/learn.h"

static double time_keys(Stage *stage, const char *keys)
{
    double start = bench_cpu();
    stage_press(stage, keys);
    return bench_cpu() - start;
}

static void time_guide(PuzzleKind kind, const char *name)
{
    enum { MOST_PAGES = 300, REPEATS = 11 };
    const Method *method = usable_method(test_puzzle(kind), name);
    Stage *stage = stage_create(NULL);
    stage_open(stage, &learn_screen, kind, &(LearnRequest){.method = method});
    Guide guide = guide_create(app_teacher(stage->app, kind));
    double samples[MOST_PAGES];
    int count = 0;
    for (; count < MOST_PAGES && (size_t)count + 1 < guide.count; count++)
        samples[count] = time_keys(stage, "]");

    char text[80];
    snprintf(text, sizeof text, "%s, %s: %zu pages", puzzle_name(kind), name, guide.count);
    bench_heading(text);
    bench_report("Turning a page", bench_median(samples, count), "ms", 2);
    for (int i = 0; i < REPEATS; i++) {
        samples[i] = time_keys(stage, "i");
        stage_press(stage, "Esc");
    }
    bench_report("Opening the sheet", bench_median(samples, REPEATS), "ms", 0);
    stage_press(stage, "i");
    for (int i = 0; i < REPEATS; i++)
        samples[i] = time_keys(stage, "Down");
    bench_report("Scrolling it", bench_median(samples, REPEATS), "ms", 2);
    snprintf(text, sizeof text, "cube learn %s --method %s --sheet", puzzle_name(kind), name);
    bench_report("learn --sheet", bench_command(text, REPEATS), "ms", 0);
    guide_free(&guide);
    stage_free(stage);
}

int main(void)
{
    time_guide(PUZZLE_2X2, "beginner");
    time_guide(PUZZLE_3X3, "beginner");
    time_guide(PUZZLE_3X3, "cfop");
    time_guide(PUZZLE_7X7, "beginner");
    time_guide(PUZZLE_MEGAMINX, "beginner");
    return 0;
}
