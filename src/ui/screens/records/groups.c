/* The choice of the group that the records screen shows. */

#include "base/number.h"
#include "ui/screens/records/records_screen.h"
#include "ui/widgets/group_menu.h"

static bool is_offered(const RecordsScreen *screen, const RecordView *view)
{
    return (view->count > 0 || record_view_is_group(view) || view == screen->solves.view) &&
           (view->series.puzzle == screen->puzzle || view->series.puzzle == PUZZLE_OTHER);
}

/* How many views before `end` are offered; for NULL, how many in all. */
static int count_offered(const RecordsScreen *screen, const RecordView *end)
{
    const Records *records = screen->solves.records;
    int count = 0;
    for (size_t i = 0; records && i < records->view_count && &records->views[i] != end; i++)
        count += is_offered(screen, &records->views[i]);
    return count;
}

bool records_has_other_groups(const void *self)
{
    return count_offered(self, NULL) > (((const SolveList *)self)->view != NULL);
}

RecordView *records_latest_group(const RecordsScreen *screen, PuzzleKind puzzle)
{
    const Records *records = screen->solves.records;
    RecordView *latest = NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        RecordView *view = &records->views[i];
        if (view->series.puzzle == puzzle &&
            (records_view_is_later(view, latest) || (!latest && record_view_is_group(view))))
            latest = view;
    }
    return latest;
}

void records_group_label(const RecordView *view, Text *label)
{
    if (*view->series.event)
        text_printf(label, "%s: ", series_event_title(&view->series));
    if (view->together)
        text_add(label, "All groups together");
    else if (*view->series.group || view->series.source == SOURCE_IMPORTED)
        text_add(label, series_group_name(&view->series));
    else
        text_add(label, view->series.source == SOURCE_GAME ? "In the game" : "On a real puzzle");
}

static void show_offered(void *self, int wanted)
{
    RecordsScreen *screen = self;
    RecordView *view = screen->solves.records->views;
    while (!is_offered(screen, view) || wanted-- > 0)
        view++;
    solve_list_show(&screen->solves, view);
}

void records_step_group(void *self, int way)
{
    const RecordView *view = ((const SolveList *)self)->view;
    show_offered(self,
                 view ? wrap_int(count_offered(self, view) + way, count_offered(self, NULL)) : 0);
}

static void choose_group(void *self, int item)
{
    if (item < count_offered(self, NULL))
        show_offered(self, item);
    else
        group_menu_open(self, 0);
}

void records_offer_groups(void *self, int unused)
{
    (void)unused;
    SolveList *solves = self;
    text_clear(&solves->labels);
    for (size_t i = 0; i < solves->records->view_count; i++) {
        if (is_offered(self, &solves->records->views[i])) {
            records_group_label(&solves->records->views[i], &solves->labels);
            label_end(solves);
        }
    }
    text_add(&solves->labels, "Change groups…");
    label_end(solves);
    labels_offer(solves, "Choose a group", solves->view ? count_offered(self, solves->view) : 0,
                 choose_group);
}

/* Whether it is the one that its event opens on: the group that was added to last. */
static bool stands_for_event(const Records *records, const RecordView *view)
{
    if (!record_view_is_group(view))
        return false;
    for (const RecordView *other = records->views; other < records->views + records->view_count;
         other++) {
        if (record_view_is_group(other) && series_same_event(&other->series, &view->series) &&
            (records_view_is_later(other, view) || (other < view && view->count == 0)))
            return false;
    }
    return true;
}

static void choose_event(void *self, int item)
{
    RecordsScreen *screen = self;
    RecordView *view = screen->solves.records->views;
    while (!stands_for_event(screen->solves.records, view) || item-- > 0)
        view++;
    if (view->series.puzzle != PUZZLE_OTHER)
        app_pick_puzzle(screen->solves.app, screen->puzzle = view->series.puzzle);
    solve_list_show(&screen->solves, view);
}

void records_offer_events(void *self, int unused)
{
    (void)unused;
    SolveList *solves = self;
    int count = 0, current = 0;
    text_clear(&solves->labels);
    for (size_t i = 0; i < solves->records->view_count; i++) {
        RecordView *view = &solves->records->views[i];
        if (!stands_for_event(solves->records, view))
            continue;
        if (solves->view && series_same_event(&view->series, &solves->view->series))
            current = count;
        size_t all = records_view_together(solves->records, view)->count;
        text_printf(&solves->labels, "%s\t%zu solve%s", series_event_title(&view->series), all,
                    plural((int64_t)all));
        label_end(solves);
        count++;
    }
    if (count > 0)
        labels_offer(solves, "Choose an event", current, choose_event);
    else
        app_say(solves->app, PEN_TEXT, "No event has solves yet.");
}
