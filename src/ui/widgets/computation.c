#include "ui/widgets/computation.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STICKERS_AT_ONCE = 54 };

typedef struct Run {
    Computation *computation;
    const ComputationKind *kind;
    void *data;
} Run;

static Run *begin(Computation *computation, const ComputationKind *kind, const void *data,
                  size_t size)
{
    computation_cancel(computation);
    Run *run = computation->running = allocate(1, sizeof *run);
    *run = (Run){computation, kind, memcpy(allocate(1, size), data, size)};
    return run;
}

static void work(void *data, const atomic_bool *cancelled)
{
    const Run *run = data;
    run->kind->run(run->data, cancelled);
}

static void finish(void *data, bool cancelled)
{
    Run *run = data;
    if (run->computation->running == run)
        run->computation->running = NULL;
    if (!cancelled)
        run->kind->take(run->computation->owner, run->data);
    if (run->kind->release)
        run->kind->release(run->data);
    free(run->data);
    free(run);
}

void computation_start(Computation *computation, const ComputationKind *kind, const void *data,
                       size_t size)
{
    app_compute(computation->app, work, finish, begin(computation, kind, data, size));
}

void computation_start_for(Computation *computation, const Puzzle *puzzle,
                           const ComputationKind *kind, const void *data, size_t size)
{
    if (puzzle->place_count > MOST_STICKERS_AT_ONCE) {
        computation_start(computation, kind, data, size);
        return;
    }
    Run *run = begin(computation, kind, data, size);
    atomic_bool never_cancelled = false;
    work(run, &never_cancelled);
    finish(run, false);
}

void computation_cancel(Computation *computation)
{
    if (computation->running)
        app_cancel(computation->app, computation->running);
    computation->running = NULL;
}

static bool is_cancelled(void *cancelled)
{
    return atomic_load((const atomic_bool *)cancelled);
}

SearchControl computation_control(const atomic_bool *cancelled)
{
    return (SearchControl){.cancelled = is_cancelled, .context = (void *)cancelled};
}
