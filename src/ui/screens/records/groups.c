/* The choice of the group that the records screen shows. */
#include "base/memory.h"
#include "base/number.h"
#include "ui/screens/records/records_screen.h"

#include <stdlib.h>
#include <string.h>

static bool is_offered(const RecordsScreen *screen, const RecordView *view)
{
    return (view->count > 0 || view == screen->solves.view) &&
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
        if (view->series.puzzle == puzzle && records_view_is_later(view, latest))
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

void records_offer_groups(void *self, int unused)
{
    (void)unused;
    RecordsScreen *screen = self;
    const Records *records = screen->solves.records;
    text_clear(&screen->labels);
    for (size_t i = 0; i < records->view_count; i++) {
        if (is_offered(screen, &records->views[i])) {
            records_group_label(&records->views[i], &screen->labels);
            text_add_bytes(&screen->labels, "", 1);
        }
    }
    int count = count_offered(screen, NULL);
    MenuItem *items = allocate((size_t)count, sizeof *items);
    const char *label = text_string(&screen->labels);
    for (int i = 0; i < count; i++, label += strlen(label) + 1)
        items[i].name = label;
    app_menu(screen->solves.app, "Choose a group", items, count,
             screen->solves.view ? count_offered(screen, screen->solves.view) : 0, show_offered);
    free(items);
}
