#include "cli/watch.h"

#include "base/number.h"
#include "notation/notation.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <stdio.h>

enum { QUIET_TIME = 400, DRAWING_INTERVAL = 200, SLOW_TIME = 3000 };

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
                watch->ruled_out,
                watch->best_length && watch->all->keeps_best ? "takes the best" : "stops");
    watch->line_width = max_int(watch->line_width, (int)line.length);
    fprintf(stderr, "\r%-*s", watch->line_width, text_string(&line));
    text_free(&line);
}

/* A long search asks this all the time, so it is also what keeps the line moving. Most never ask,
 * and are spared the system calls that catch Ctrl-C. */
static bool is_cancelled(void *context)
{
    Watch *watch = context;
    const Watchers *all = watch->all;
    fflush(stdout); /* The answers to earlier lines are not to wait for this one. */
    if (all->keeps_best && !atomic_exchange(&watch->catching, true))
        interrupt_catch();
    if (all->on_terminal && all->searches == 1 && pthread_mutex_trylock(&watch->lock) == 0) {
        Milliseconds now = clock_steady();
        if (now >= watch->next_drawing) {
            watch->next_drawing = now + DRAWING_INTERVAL;
            draw(watch, now - watch->started);
        }
        pthread_mutex_unlock(&watch->lock);
    }
    return interrupt_noted();
}

static int share_of_jobs(const Watchers *all)
{
    return max_int(all->jobs / all->searches, 1);
}

/* Between its steps, a search takes up the threads that others have finished with. */
static void note_progress(void *context, const SearchProgress *progress)
{
    Watch *watch = context;
    pthread_mutex_lock(&watch->lock);
    watch->control.jobs = share_of_jobs(watch->all);
    watch->ruled_out = max_int(watch->ruled_out, progress->ruled_out);
    const Alg *best = progress->best;
    int length = best ? metric_length(watch->puzzle, watch->all->metric, best) : 0;
    if (watch->all->on_terminal && best && (!watch->best_length || length < watch->best_length)) {
        watch->best_length = length;
        text_clear(&watch->unshown_best);
        text_printf(&watch->unshown_best, "best so far, %d: ", length);
        alg_format(watch->puzzle, best, &watch->unshown_best);
    }
    pthread_mutex_unlock(&watch->lock);
}

void watch_start(Watch *watch, const Puzzle *puzzle, Watchers *all)
{
    Milliseconds now = clock_steady();
    all->searches++;
    *watch = (Watch){.control = {is_cancelled, note_progress, watch, share_of_jobs(all)},
                     .puzzle = puzzle,
                     .all = all,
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
    if (watch->catching)
        interrupt_release();
    watch->all->searches--;
}
