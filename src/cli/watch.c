#include "cli/watch.h"

#include "base/number.h"
#include "notation/notation.h"
#include "sys/clock.h"
#include "sys/interrupt.h"

#include <stdio.h>

enum { QUIET_TIME = 400, DRAWING_INTERVAL = 200, SLOW_TIME = 3000, SECOND = 1000 };

/* Spaces serve on any terminal. */
static void erase_line(Watch *watch)
{
    if (watch->line_width)
        fprintf(stderr, "\r%*s\r", watch->line_width, "");
    watch->line_width = 0;
}

static void draw(Watch *watch, Milliseconds elapsed)
{
    if (watch->unshown_best.length) {
        erase_line(watch);
        fprintf(stderr, "%s\n", text_string(&watch->unshown_best));
        text_clear(&watch->unshown_best);
    }
    if (watch->when_slow && elapsed >= SLOW_TIME) {
        erase_line(watch);
        watch->when_slow();
        watch->when_slow = NULL;
    }
    Text line = {0};
    text_printf(&line, "%d s: ruled out %d moves; Ctrl-C %s", (int)(elapsed / SECOND),
                watch->ruled_out, watch->best_length ? "takes the best" : "stops");
    watch->line_width = max_int(watch->line_width, (int)line.length);
    fprintf(stderr, "\r%-*s", watch->line_width, text_string(&line));
    text_free(&line);
}

/* A search asks this all the time, so it is also what keeps the line moving. */
static bool is_cancelled(void *context)
{
    Watch *watch = context;
    if (watch->visible && pthread_mutex_trylock(&watch->lock) == 0) {
        Milliseconds now = clock_steady();
        if (now >= watch->next_drawing) {
            watch->next_drawing = now + DRAWING_INTERVAL;
            draw(watch, now - watch->started);
        }
        pthread_mutex_unlock(&watch->lock);
    }
    return interrupt_noted();
}

static void note_progress(void *context, const SearchProgress *progress)
{
    Watch *watch = context;
    pthread_mutex_lock(&watch->lock);
    watch->ruled_out = max_int(watch->ruled_out, progress->ruled_out);
    const Alg *best = progress->best;
    if (watch->visible && best && (!watch->best_length || best->count < watch->best_length)) {
        watch->best_length = best->count;
        text_clear(&watch->unshown_best);
        text_printf(&watch->unshown_best, "best so far, %zu: ", best->count);
        alg_format(watch->puzzle, best, &watch->unshown_best);
    }
    pthread_mutex_unlock(&watch->lock);
}

void watch_start(Watch *watch, const Puzzle *puzzle, int jobs, bool visible)
{
    Milliseconds now = clock_steady();
    *watch = (Watch){.control = {is_cancelled, note_progress, watch, jobs},
                     .puzzle = puzzle,
                     .visible = visible,
                     .started = now,
                     .next_drawing = now + QUIET_TIME};
    pthread_mutex_init(&watch->lock, NULL);
}

void watch_finish(Watch *watch)
{
    /* The terminal has echoed the key after the line. */
    if (watch->line_width && interrupt_noted())
        watch->line_width += (int)sizeof "^C";
    erase_line(watch);
    text_free(&watch->unshown_best);
    pthread_mutex_destroy(&watch->lock);
}
