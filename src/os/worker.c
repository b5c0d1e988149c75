#include "os/worker.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "os/wakeup.h"

#include <stdlib.h>

struct Worker {
    Work work;
    void *data;
    atomic_bool cancelled, done;
    pthread_t thread;
    bool has_thread;
};

static atomic_bool any_finished;

static void *run(void *argument)
{
    Worker *worker = argument;
    worker->work(worker->data, &worker->cancelled);
    worker->done = true;
    any_finished = true;
    wakeup_ring();
    return NULL;
}

Worker *worker_start(Work work, void *data)
{
    Worker *worker = allocate(1, sizeof *worker);
    worker->work = work;
    worker->data = data;
    worker->has_thread = thread_start(&worker->thread, run, worker);
    if (!worker->has_thread)
        run(worker);
    return worker;
}

bool worker_is_done(const Worker *worker)
{
    return worker->done;
}

void worker_cancel(Worker *worker)
{
    worker->cancelled = true;
}

void worker_join(Worker *worker)
{
    if (worker && worker->has_thread)
        pthread_join(worker->thread, NULL);
    free(worker);
}

bool workers_take_finished(void)
{
    return atomic_exchange(&any_finished, false);
}
