/* The timer reads and writes the records in the background, so that no key waits for a disk. */
#include "base/memory.h"
#include "base/number.h"
#include "ui/screens/timer/timer.h"

#include <stdlib.h>

typedef struct {
    Timer *timer;
    Edit edit;
    Logbook result;
    bool done;
    Error error;
} EditJob;

static void make_edit(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    EditJob *job = data;
    Logbook *book = &job->timer->working;
    job->done = logbook_edit(book, job->timer->app->store, &job->edit, &job->error);
    job->result = logbook_copy(book);
}

static void report_edit(const EditJob *job)
{
    App *app = job->timer->app;
    if (!job->done && job->edit.kind == EDIT_ADD)
        app_say(app, PEN_BAD, "The solve is not kept: %s.", job->error.message);
    else if (!job->done && !edit_writes(&job->edit))
        app_say(app, PEN_BAD, "The records cannot be read: %s.", job->error.message);
    else if (!job->done)
        app_say(app, PEN_BAD, "Nothing is changed: %s.", job->error.message);
    else if (job->edit.kind == EDIT_DELETE)
        app_say(app, PEN_TEXT, "Deleted. %s brings it back.", app_key(app, "undo").text);
}

static void edit_made(void *data, bool cancelled)
{
    (void)cancelled;
    EditJob *job = data;
    Timer *timer = job->timer;
    logbook_free(&timer->shown);
    timer->shown = job->result;
    if (--timer->pending == 0) {
        timer->row = timer->shown.row;
        timer->unkept &= !job->done;
    }
    report_edit(job);
    record_free(&job->edit.record);
    free(job);
}

void timer_edit(Timer *timer, Edit edit)
{
    edit.record = record_copy(&edit.record);
    EditJob *job = allocate(1, sizeof *job);
    *job = (EditJob){.timer = timer, .edit = edit};
    timer->pending++;
    app_store(timer->app, make_edit, edit_made, job);
}

void timer_select(void *self, int row)
{
    Timer *timer = self;
    row = clamp_int(row, 0, timer->shown.standing.recent_count - 1);
    if (row == timer->row && !timer->unkept)
        return;
    timer->row = row;
    timer->just_solved = false;
    timer_edit(timer, (Edit){EDIT_SELECT, .row = row});
}
