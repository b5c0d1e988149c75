#include "base/memory.h"
#include "ui/frame/frame.h"
#include "ui/session.h"

#include <stdlib.h>
#include <string.h>

void app_start_work(App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    bool store_busy = false;
    for (size_t i = 0; i < jobs->count; i++) {
        Task *task = &jobs->tasks[i];
        if (!task->handle && !(task->ordered && store_busy))
            task->handle = app->host->start(task->job, task->data);
        if (task->cancelled)
            app->host->cancel(task->handle);
        store_busy |= task->ordered;
    }
}

static void add_task(App *app, Task task)
{
    Jobs *jobs = &app->frame->jobs;
    jobs->tasks = reserve(jobs->tasks, &jobs->capacity, jobs->count + 1, sizeof task);
    jobs->tasks[jobs->count++] = task;
}

void app_compute(App *app, Job *job, JobDone *done, void *data)
{
    add_task(app, (Task){.job = job, .done = done, .data = data});
}

void app_store(App *app, Job *job, JobDone *done, void *data)
{
    add_task(app, (Task){.job = job, .done = done, .data = data, .ordered = true});
}

/* The job hears of it from app_start_work. */
static void cancel(Task *task)
{
    task->cancelled = !task->ordered;
}

void app_cancel(App *app, const void *data)
{
    const Jobs *jobs = &app->frame->jobs;
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->tasks[i].data == data)
            cancel(&jobs->tasks[i]);
}

static void finish(App *app, size_t index)
{
    Jobs *jobs = &app->frame->jobs;
    Task task = jobs->tasks[index];
    app->host->join(task.handle);
    memmove(&jobs->tasks[index], &jobs->tasks[index + 1], (--jobs->count - index) * sizeof task);
    task.done(task.data, task.cancelled);
}

void jobs_collect(App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    for (size_t i = 0; i < jobs->count;)
        if (jobs->tasks[i].handle && app->host->is_done(jobs->tasks[i].handle))
            finish(app, i);
        else
            i++;
}

void jobs_close(App *app)
{
    Jobs *jobs = &app->frame->jobs;
    while (jobs->count > 0) {
        for (size_t i = 0; i < jobs->count; i++)
            cancel(&jobs->tasks[i]);
        app_start_work(app);
        finish(app, 0);
    }
    free(jobs->tasks);
    *jobs = (Jobs){0};
}

typedef struct {
    App *app;
    StoreTask *task;
    void *data;
    const char *failure; /* NULL once the task has succeeded. */
    Error error;
} Keeping;

static void keep(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Keeping *keeping = data;
    if (keeping->task(keeping->app->store, keeping->data, &keeping->error))
        keeping->failure = NULL;
}

static void kept(void *data, bool cancelled)
{
    (void)cancelled;
    Keeping *keeping = data;
    if (keeping->failure)
        app_say(keeping->app, PEN_BAD, "%s: %s.", keeping->failure, keeping->error.message);
    free(keeping->data);
    free(keeping);
}

void app_keep(App *app, StoreTask *task, const void *data, size_t size, const char *failure)
{
    Keeping *keeping = allocate(1, sizeof *keeping);
    *keeping = (Keeping){.app = app, .task = task, .data = allocate(1, size), .failure = failure};
    memcpy(keeping->data, data, size);
    app_store(app, keep, kept, keeping);
}
