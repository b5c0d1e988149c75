#include "base/memory.h"
#include "base/number.h"
#include "ui/screens/records/ledger.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const RecordEntry *chosen(const Ledger *ledger)
{
    return ledger_entry(ledger, ledger->row);
}

static size_t chosen_number(const Ledger *ledger)
{
    return ledger_number(ledger, chosen(ledger));
}

static void step_row(void *self, int rows)
{
    ledger_choose(self, ((Ledger *)self)->row + rows);
}

static void step_page(void *self, int way)
{
    step_row(self, way * ((Ledger *)self)->page);
}

/* From one best it goes on to the next kind's. */
static void step_best(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    const Timeline *timeline = &ledger->shelf.timeline;
    const size_t *places = timeline->figures.best_at;
    bool there = places[ledger->best] == timeline->count - ledger->row;
    bool more = ledger->best + 1 < STATISTIC_COUNT && places[ledger->best + 1] > 0;
    ledger->best = there && more ? ledger->best + 1 : STATISTIC_SINGLE;
    ledger_choose_best(ledger, (int)ledger->best);
}

static void show_group(void *self, int view)
{
    ledger_show_view(self, view);
}

static void step_group(void *self, int way)
{
    const Shelf *shelf = &((Ledger *)self)->shelf;
    ledger_show_view(self, wrap_int(shelf->view + way, shelf->view_count));
}

static void offer_groups(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    const Shelf *shelf = &ledger->shelf;
    text_clear(&ledger->labels);
    for (int i = 0; i < shelf->view_count; i++) {
        ledger_view_label(shelf->views[i], &ledger->labels);
        text_add_bytes(&ledger->labels, "", 1);
    }
    MenuItem *items = allocate((size_t)shelf->view_count, sizeof *items);
    const char *label = text_string(&ledger->labels);
    for (int i = 0; i < shelf->view_count; i++, label += strlen(label) + 1)
        items[i].name = label;
    app_menu(ledger->app, "Choose a group", items, shelf->view_count, shelf->view, show_group);
    free(items);
}

static void toggle_penalty(void *self, int penalty)
{
    const RecordEntry *entry = chosen(self);
    ledger_change(self, chosen_number(self), CHANGE_PENALTY,
                  penalty_name(entry->penalty == penalty ? PENALTY_NONE : (Penalty)penalty));
}

static bool accept_comment(void *self, const char *text, Error *error)
{
    if (!chosen(self))
        return FAIL(error, "there is no solve to comment on");
    ledger_change(self, chosen_number(self), CHANGE_COMMENT, text);
    return true;
}

static void ask_comment(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    Record record;
    if (!ledger_fetch(ledger, chosen_number(ledger), &record))
        return;
    app_prompt(ledger->app, "Comment", record.comment, accept_comment);
    record_free(&record);
}

static void delete_solve(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    const RecordEntry *entry = chosen(ledger);
    ledger->deleted = reserve(ledger->deleted, &ledger->deleted_capacity, ledger->deleted_count + 1,
                              sizeof *ledger->deleted);
    ledger->deleted[ledger->deleted_count++] = chosen_number(ledger);
    app_say(ledger->app, PEN_TEXT, "Deleted %s. %s brings it back.",
            solve_name(entry->time, entry->penalty).text, app_key(ledger->app, "undo").text);
    ledger_change(ledger, chosen_number(ledger), CHANGE_DELETED, "yes");
}

static void restore_solve(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    size_t number = ledger->deleted[--ledger->deleted_count];
    ledger_change(ledger, number, CHANGE_DELETED, "");
    const RecordEntry *entry;
    for (int row = 0; (entry = ledger_entry(ledger, row)); row++) {
        if (ledger_number(ledger, entry) == number)
            ledger->row = row;
    }
}

static void toggle_plot(void *self, int unused)
{
    (void)unused;
    ((Ledger *)self)->spread ^= true;
}

static bool has_solve(const void *self)
{
    return chosen(self) != NULL;
}

static bool has_groups(const void *self)
{
    const Shelf *shelf = &((const Ledger *)self)->shelf;
    return shelf->view_count > (shelf->view >= 0);
}

static bool has_deleted(const void *self)
{
    const Ledger *ledger = self;
    return ledger->deleted_count > 0;
}

static bool has_one_plot(const void *self)
{
    return has_solve(self) && ((const Ledger *)self)->one_plot;
}

static const Action actions[] = {
    {"undo", "Backspace u", "undo", "Undo a deletion", restore_solve, 0, has_deleted},
    {"replay", "Enter r", "replay", "Replay the solve", ledger_replay, 0, has_solve},
    {"group", "s", "group", "Choose a group, or all", offer_groups, 0, has_groups},
    {"plus-two", "2 +", "+2", "Give or take back a +2", toggle_penalty, PENALTY_PLUS_TWO,
     has_solve},
    {"dnf", "d 3", "DNF", "Give or take back a DNF", toggle_penalty, PENALTY_DNF, has_solve},
    {"no-penalty", "1", NULL, "No penalty", toggle_penalty, PENALTY_NONE, has_solve},
    {"comment", "n", "note", "Comment on the solve", ask_comment, 0, has_solve},
    {"delete", "x Delete", "delete", "Delete the solve", delete_solve, 0, has_solve},
    {"best", "b", "best", "Go to the best single, then each best average", step_best, 0, has_solve},
    {"copy", "c", "copy", "Copy the time and scramble", ledger_copy, STATISTIC_SINGLE, has_solve},
    {"copy-ao5", "5", NULL, "Copy the ao5 that ends here", ledger_copy, STATISTIC_AO5, has_solve},
    {"copy-ao12", "C", NULL, "Copy the ao12 that ends here", ledger_copy, STATISTIC_AO12,
     has_solve},
    {"plot", "h", "plot", "Trend or histogram", toggle_plot, 0, has_one_plot},
    {"previous-group", "Left", NULL, "The group before", step_group, -1, has_groups},
    {"next-group", "Right", NULL, "The next group", step_group, 1, has_groups},
    {"up", "Up k", NULL, "A later solve", step_row, -1, has_solve},
    {"down", "Down j", NULL, "An earlier solve", step_row, 1, has_solve},
    {"page-up", "PageUp", NULL, NULL, step_page, -1, has_solve},
    {"page-down", "PageDown", NULL, NULL, step_page, 1, has_solve},
    {"first", "Home", NULL, "The latest solve", ledger_choose, 0, has_solve},
    {"last", "End", NULL, "The earliest solve", ledger_choose, INT_MAX, has_solve},
};

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL && has_solve(self))
        step_row(self, event->wheel);
    return event->kind == EVENT_WHEEL;
}

static void *create(App *app)
{
    Ledger *ledger = allocate(1, sizeof *ledger);
    ledger->app = app;
    return ledger;
}

static void destroy(void *self)
{
    Ledger *ledger = self;
    ledger_close(ledger);
    text_free(&ledger->labels);
    free(ledger->deleted);
    free(ledger);
}

static void enter(void *self, const void *request)
{
    (void)request;
    ledger_open(self);
}

static void leave(void *self)
{
    ledger_close(self);
}

const Screen records_screen = {
    .title = "Records",
    .rank = 70,
    .any_puzzle = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .draw = ledger_draw,
};
