#include "ui/screens/records/ledger.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/screens/replay/replay.h"

#include <stdlib.h>

static void shelf_clear_view(Shelf *shelf)
{
    timeline_free(&shelf->timeline);
    canvas_free(&shelf->trend);
    canvas_free(&shelf->histogram);
}

static void shelf_free(Shelf *shelf)
{
    shelf_clear_view(shelf);
    free(shelf->views);
    record_list_free(&shelf->list);
    *shelf = (Shelf){.view = -1};
}

/* An event's groups, and after them all together where there are several. */
static void gather_views(Shelf *shelf, PuzzleKind puzzle)
{
    RecordView *apart;
    size_t count = record_list_views(&shelf->list, false, &apart);
    shelf->views = allocate(2 * count, sizeof *apart);
    for (size_t i = 0; i < count; i++) {
        RecordView together = {apart[i].series, true};
        if (together.series->puzzle != puzzle && together.series->puzzle != PUZZLE_OTHER)
            continue;
        shelf->views[shelf->view_count++] = apart[i];
        bool follows = i > 0 && record_view_shows(together, apart[i - 1].series);
        bool followed = i + 1 < count && record_view_shows(together, apart[i + 1].series);
        if (follows && !followed)
            shelf->views[shelf->view_count++] = together;
    }
    free(apart);
}

static int latest_view(const Shelf *shelf, PuzzleKind puzzle)
{
    const RecordEntry *latest = record_list_latest(&shelf->list, &puzzle);
    for (int i = 0; latest && i < shelf->view_count; i++) {
        if (record_view_shows(shelf->views[i], &shelf->list.series.items[latest->series]))
            return i;
    }
    return -1;
}

static void shelf_show(Shelf *shelf, int view)
{
    shelf_clear_view(shelf);
    shelf->view = view;
    if (view >= 0)
        shelf->timeline = timeline_of(&shelf->list, shelf->views[view]);
}

typedef struct {
    Ledger *ledger; /* Not for the job to touch. */
    unsigned visit;
    const Store *store;
    Bookmark bookmark;
    PuzzleKind puzzle;
    Shelf shelf;
    bool read, returned;
    Error error;
} Reading;

static void read_shelf(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Reading *reading = data;
    Shelf *shelf = &reading->shelf;
    reading->read = record_list_load(reading->store, &shelf->list, &reading->error);
    gather_views(shelf, reading->puzzle);
    Bookmark mark = reading->bookmark;
    reading->returned = mark.puzzle == reading->puzzle && mark.solves == shelf->list.count &&
                        mark.view_count == shelf->view_count && mark.solves > 0;
    shelf_show(shelf, reading->returned ? mark.view : latest_view(shelf, reading->puzzle));
}

static void take_shelf(Ledger *ledger, Reading *reading)
{
    ledger->shelf = reading->shelf;
    ledger->loaded = true;
    ledger->bookmark.puzzle = reading->puzzle;
    ledger_choose(ledger, reading->returned ? ledger->row : 0);
    Damage damage = ledger->shelf.list.damage;
    if (!reading->read)
        text_add(&ledger->problem, reading->error.message);
    else if (damage.count > ledger->damage_told)
        app_say(ledger->app, PEN_WARNING,
                "Passed over %zu damaged line%s of records.tsv, first on line %zu.", damage.count,
                plural((int64_t)damage.count), damage.first_line);
    ledger->damage_told = damage.count;
}

static void finish_reading(void *data, bool cancelled)
{
    Reading *reading = data;
    if (!cancelled && reading->visit == reading->ledger->visit)
        take_shelf(reading->ledger, reading);
    else
        shelf_free(&reading->shelf);
    free(reading);
}

void ledger_open(Ledger *ledger)
{
    App *app = ledger->app;
    Reading *reading = allocate(1, sizeof *reading);
    *reading = (Reading){.ledger = ledger,
                         .visit = ledger->visit,
                         .store = app->store,
                         .bookmark = ledger->bookmark,
                         .puzzle = app->puzzle->kind};
    app_store(app, read_shelf, finish_reading, reading);
}

void ledger_close(Ledger *ledger)
{
    Shelf *shelf = &ledger->shelf;
    if (ledger->loaded)
        ledger->bookmark =
            (Bookmark){ledger->bookmark.puzzle, shelf->list.count, shelf->view, shelf->view_count};
    ledger->visit++;
    ledger->loaded = false;
    ledger->deleted_count = 0;
    text_free(&ledger->problem);
    shelf_free(shelf);
}

void ledger_show_view(Ledger *ledger, int view)
{
    shelf_show(&ledger->shelf, view);
    ledger_choose(ledger, 0);
}

void ledger_choose(void *self, int row)
{
    Ledger *ledger = self;
    ledger->row = clamp_int(row, 0, (int)ledger->shelf.timeline.count - 1);
}

void ledger_choose_best(void *self, int statistic)
{
    Ledger *ledger = self;
    const Timeline *timeline = &ledger->shelf.timeline;
    size_t place = timeline->figures.best_at[statistic];
    if (place == 0)
        return;
    ledger->row = ledger->top = (int)(timeline->count - place);
    app_say(ledger->app, PEN_TEXT, "Best %s: %s%s.", statistic_name((Statistic)statistic),
            result_name(timeline->figures.best[statistic]).text,
            statistic == STATISTIC_SINGLE ? "" : ", ending with this solve");
}

const RecordEntry *ledger_entry(const Ledger *ledger, int row)
{
    const Timeline *timeline = &ledger->shelf.timeline;
    return (size_t)row < timeline->count ? timeline_entry(timeline, timeline->count - 1 - row)
                                         : NULL;
}

size_t ledger_number(const Ledger *ledger, const RecordEntry *entry)
{
    return (size_t)(entry - ledger->shelf.list.entries) + 1;
}

bool ledger_fetch(Ledger *ledger, size_t number, Record *record)
{
    Error error;
    bool read = record_list_fetch(&ledger->shelf.list, number, record, &error);
    if (!read)
        app_say(ledger->app, PEN_BAD, "The solve cannot be read: %s.", error.message);
    return read;
}

void ledger_replay(void *self, int unused)
{
    (void)unused;
    Ledger *ledger = self;
    Record record;
    if (!ledger_fetch(ledger, ledger_number(ledger, ledger_entry(ledger, ledger->row)), &record))
        return;
    app_show(ledger->app, &replay_screen, ledger->app->puzzle->kind,
             &(ReplayRequest){.record = &record, .back = &records_screen});
    record_free(&record);
}

void ledger_show_again(Ledger *ledger)
{
    shelf_show(&ledger->shelf, ledger->shelf.view);
    ledger_choose(ledger, ledger->row);
}

void ledger_view_label(RecordView view, Text *label)
{
    if (*view.series->event)
        text_printf(label, "%s: ", view.series->event);
    if (view.together)
        text_add(label, "All groups together");
    else if (*view.series->group || view.series->source == SOURCE_IMPORTED)
        text_add(label, series_group_name(view.series));
    else
        text_add(label, view.series->source == SOURCE_GAME ? "In the game" : "On a real puzzle");
}
