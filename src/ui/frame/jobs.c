#include "base/memory.h"
#include "ui/frame/frame.h"
#include "ui/session.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_PAUSE = 1000, LONGEST_PAUSE = 60000 };

struct PendingWrite {
    Write write; /* Its data is our own copy. */
    const Store *store;
    Milliseconds pause; /* After its latest failure; 0 where it has not failed. */
    Milliseconds retry_at;
    bool succeeded;
    Error error;
};

static void add_task(App *app, Task task)
{
    Jobs *jobs = &app->frame->jobs;
    bool hurries_others = task.uses_store && !(task.write && task.write->write.is_per_move);
    for (size_t i = 0; hurries_others && i < jobs->count; i++) {
        PendingWrite *earlier = jobs->tasks[i].write;
        if (earlier && earlier->pause == 0)
            earlier->retry_at = sooner(earlier->retry_at, app->now);
    }
    jobs->tasks = reserve(jobs->tasks, &jobs->capacity, jobs->count + 1, sizeof task);
    jobs->tasks[jobs->count++] = task;
}

static void remove_task(Jobs *jobs, size_t index)
{
    PendingWrite *pending = jobs->tasks[index].write;
    memmove(&jobs->tasks[index], &jobs->tasks[index + 1], (--jobs->count - index) * sizeof(Task));
    if (!pending)
        return;
    if (pending->write.release)
        pending->write.release(pending->write.data);
    free(pending->write.data);
    free(pending);
}

/* The index of the first write from `from` on with the same `task` and `replaces`, or the count. */
static size_t find_alike(const Jobs *jobs, const Write *write, size_t from)
{
    for (; from < jobs->count; from++) {
        const PendingWrite *other = jobs->tasks[from].write;
        if (other && other->write.task == write->task && other->write.replaces == write->replaces)
            break;
    }
    return from;
}

/* A write waits only behind those like it, so that one file that cannot be written (say, from a
 * later release) does not hold up the others. */
static bool is_due(const App *app, size_t index)
{
    const Jobs *jobs = &app->frame->jobs;
    const PendingWrite *pending = jobs->tasks[index].write;
    return !pending ||
           (pending->retry_at <= app->now && find_alike(jobs, &pending->write, 0) == index);
}

static bool store_is_busy(const Jobs *jobs)
{
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->tasks[i].uses_store && jobs->tasks[i].handle)
            return true;
    return false;
}

void app_start_work(App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    bool store_busy = store_is_busy(jobs);
    for (size_t i = 0; i < jobs->count; i++) {
        Task *task = &jobs->tasks[i];
        if (!task->handle && !(task->uses_store && store_busy) && is_due(app, i)) {
            task->handle = app->host->start(task->job, task->data);
            store_busy |= task->uses_store;
        }
        if (task->cancelled)
            app->host->cancel(task->handle);
    }
}

void app_compute(App *app, Job *job, JobDone *done, void *data)
{
    add_task(app, (Task){.job = job, .done = done, .data = data});
}

typedef struct {
    ReadStep *read, *take;
    void *data;
} Read;

static void run_read(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    const Read *read = data;
    read->read(read->data);
}

static void finish_read(void *data, bool cancelled)
{
    (void)cancelled;
    Read *read = data;
    read->take(read->data);
    free(read->data);
    free(read);
}

void *app_read_store(App *app, ReadStep *read, ReadStep *take, const void *data, size_t size)
{
    Read *job = allocate(1, sizeof *job);
    *job = (Read){read, take, memcpy(allocate(1, size), data, size)};
    add_task(app, (Task){.job = run_read, .done = finish_read, .data = job, .uses_store = true});
    return job->data;
}

/* The job itself is told later, by app_start_work. */
static void cancel(Task *task)
{
    task->cancelled = !task->uses_store;
}

void app_cancel(App *app, const void *data)
{
    const Jobs *jobs = &app->frame->jobs;
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->tasks[i].data == data)
            cancel(&jobs->tasks[i]);
}

static void run_write(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    PendingWrite *pending = data;
    pending->succeeded = pending->write.task(pending->store, pending->write.data, &pending->error);
}

/* The newer write inherits the older one's failure, so that the player is not told twice. */
static void drop_if_superseded(Jobs *jobs, const PendingWrite *old, size_t index)
{
    size_t newer = find_alike(jobs, &old->write, index + 1);
    if (!old->write.replaces || newer == jobs->count || jobs->tasks[index].handle)
        return;
    PendingWrite *heir = jobs->tasks[newer].write;
    if (heir && old->pause > 0) {
        heir->pause = old->pause;
        heir->retry_at = old->retry_at;
    } else if (heir) {
        /* Or steady play would put saving off for ever. */
        heir->retry_at = sooner(heir->retry_at, old->retry_at);
    }
    remove_task(jobs, index);
}

void app_write(App *app, Write write)
{
    Jobs *jobs = &app->frame->jobs;
    PendingWrite *pending = allocate(1, sizeof *pending);
    *pending = (PendingWrite){.write = write, .store = app->store, .retry_at = app->now};
    pending->retry_at += write.is_per_move ? app->host->move_saving_delay : 0;
    pending->write.data = memcpy(allocate(1, write.size), write.data, write.size);
    add_task(app, (Task){.job = run_write, .data = pending, .write = pending, .uses_store = true});
    for (size_t i = jobs->count - 1; write.replaces && i-- > 0;)
        if (jobs->tasks[i].write && jobs->tasks[i].write->write.replaces == write.replaces)
            drop_if_superseded(jobs, jobs->tasks[i].write, i);
}

/* cppcheck-suppress constParameter ; a function type cannot be const */
const void *app_next_unwritten(const App *app, StoreTask *task, size_t *cursor)
{
    const Jobs *jobs = &app->frame->jobs;
    while (*cursor < jobs->count) {
        const PendingWrite *pending = jobs->tasks[(*cursor)++].write;
        if (pending && pending->write.task == task)
            return pending->write.data;
    }
    return NULL;
}

bool app_is_saving_result(const App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    for (size_t i = 0; i < jobs->count; i++) {
        const PendingWrite *pending = jobs->tasks[i].write;
        if (pending && !pending->write.replaces && pending->pause == 0 && is_due(app, i))
            return true;
    }
    return false;
}

/* Takes the message about this write's failure off the screen, if it is still there. */
static void withdraw_message(Frame *frame, const Write *write)
{
    if (strncmp(text_string(&frame->message), write->failure, strlen(write->failure)) == 0)
        text_clear(&frame->message);
}

/* Whatever held this write up may have held others up too, so those are tried at once. */
static void tell_of_recovery(App *app, const PendingWrite *recovered)
{
    const Jobs *jobs = &app->frame->jobs;
    bool others = false;
    for (size_t i = 0; i < jobs->count; i++) {
        PendingWrite *pending = jobs->tasks[i].write;
        if (pending && pending != recovered && pending->pause > 0) {
            pending->retry_at = app->now;
            others = true;
        }
    }
    withdraw_message(app->frame, &recovered->write);
    app_say(app, PEN_GOOD,
            others ? "Some of what was waiting has now been saved."
                   : "Saving works again, and nothing was lost.");
}

/* Like a failure, it outlasts the next keys and is printed on leaving. One that cannot be shown
 * yet waits for the next write. */
static void show_notice(App *app, Text *notice)
{
    if (!notice || notice->length == 0)
        return;
    app_say(app, PEN_BAD, "%s", text_string(notice));
    if (strcmp(text_string(&app->frame->message), text_string(notice)) == 0)
        text_clear(notice);
}

static void finish_write(App *app, PendingWrite *pending, size_t index)
{
    Jobs *jobs = &app->frame->jobs;
    if (pending->succeeded) {
        if (pending->pause > 0)
            tell_of_recovery(app, pending);
        show_notice(app, pending->write.notice);
        remove_task(jobs, index);
        return;
    }
    if (pending->pause == 0)
        app_say(app, PEN_BAD, "%s: %s. It will be tried again.", pending->write.failure,
                pending->error.message);
    pending->pause = pending->pause == 0 ? FIRST_PAUSE : sooner(2 * pending->pause, LONGEST_PAUSE);
    pending->retry_at = jobs->closing ? NEVER : app->now + pending->pause;
    drop_if_superseded(jobs, pending, index);
}

static void finish(App *app, size_t index)
{
    Jobs *jobs = &app->frame->jobs;
    Task task = jobs->tasks[index];
    app->host->join(task.handle);
    jobs->tasks[index].handle = NULL;
    if (task.write) {
        finish_write(app, task.write, index);
        return;
    }
    remove_task(jobs, index);
    task.done(task.data, task.cancelled);
}

/* Whether a task that is over leaves the picture as it is. */
static bool ends_unseen(const Task *task)
{
    const PendingWrite *pending = task->write;
    return pending && pending->write.is_per_move && pending->succeeded && pending->pause == 0 &&
           !(pending->write.notice && pending->write.notice->length);
}

bool jobs_collect(App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    bool has_news = false;
    for (size_t i = 0; i < jobs->count;) {
        bool over = jobs->tasks[i].handle && app->host->is_done(jobs->tasks[i].handle);
        has_news |= over && !ends_unseen(&jobs->tasks[i]);
        if (over)
            finish(app, i);
        i = over ? 0 : i + 1;
    }
    return has_news;
}

/* A write that is due already needs no wake-up: it starts now, or when the store's present job
 * ends. */
Milliseconds jobs_next_retry(const App *app)
{
    const Jobs *jobs = &app->frame->jobs;
    Milliseconds next = NEVER;
    for (size_t i = 0; i < jobs->count; i++) {
        const PendingWrite *pending = jobs->tasks[i].write;
        if (pending && pending->retry_at > app->now && pending->retry_at < next)
            next = pending->retry_at;
    }
    return next;
}

static bool finish_any(App *app)
{
    Jobs *jobs = &app->frame->jobs;
    for (size_t i = 0; i < jobs->count; i++)
        cancel(&jobs->tasks[i]);
    app_start_work(app);
    for (size_t i = 0; i < jobs->count; i++) {
        if (jobs->tasks[i].handle) {
            finish(app, i);
            return true;
        }
    }
    return false;
}

static void report_unwritten(App *app, const PendingWrite *pending, Text *farewell)
{
    withdraw_message(app->frame, &pending->write);
    Text line = {0};
    text_printf(&line, "%s: ", pending->write.failure);
    text_add_safe(&line, pending->error.message);
    text_add(&line, ".\n");
    if (!strstr(text_string(farewell), text_string(&line)))
        text_add(farewell, text_string(&line));
    text_free(&line);
    if (pending->write.describe)
        pending->write.describe(app, pending->write.data, farewell);
}

void jobs_close(App *app, Text *farewell)
{
    Jobs *jobs = &app->frame->jobs;
    /* A write that is running now began before the program was told to end, so it does not count as
     * its last try. */
    while (store_is_busy(jobs))
        finish_any(app);
    jobs->closing = true;
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->tasks[i].write)
            jobs->tasks[i].write->retry_at = app->now;
    for (bool running = true; running;)
        running = finish_any(app);
    for (size_t i = 0; i < jobs->count; i++) {
        const PendingWrite *pending = jobs->tasks[i].write;
        if (pending && find_alike(jobs, &pending->write, 0) == i)
            report_unwritten(app, pending, farewell);
    }
    while (jobs->count > 0)
        remove_task(jobs, jobs->count - 1);
    free(jobs->tasks);
    *jobs = (Jobs){0};
}
