#include "cli/record_report.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "os/zone.h"
#include "render/plot.h"
#include "ui/widgets/figures.h"

enum { PAGE_WIDTH = 79, EVENT_WIDTH = 9, GROUP_WIDTH = 18 };

/* A longer name pushes its line along, as a cut one could not be given to --group. */
static void add_padded(Text *text, const char *name, int width)
{
    text_add_safe(text, name);
    text_printf(text, "%*s", max_int(1, width - utf8_width(name)), "");
}

static void add_overview(const RecordChoice *choice, Text *text)
{
    text_printf(text, "%-*s%-*s%7s%9s%9s%9s%9s%9s\n", EVENT_WIDTH, "puzzle", GROUP_WIDTH, "group",
                "solves", "best", "mean", "ao5", "ao12", "ao100");
    for (size_t i = 0; i < choice->view_count; i++) {
        RecordView view = choice->views[i];
        Timeline timeline = timeline_of(&choice->list, view);
        const Figures *figures = &timeline.figures;
        const Result results[] = {figures->best[STATISTIC_SINGLE], figures->mean,
                                  figures->current[STATISTIC_AO5], figures->current[STATISTIC_AO12],
                                  figures->current[STATISTIC_AO100]};
        add_padded(text, series_event_name(view.series), EVENT_WIDTH);
        add_padded(text, record_view_name(view), GROUP_WIDTH);
        text_printf(text, "%7zu", figures->solves);
        for (size_t column = 0; column < COUNT_OF(results); column++)
            text_printf(text, " %8s", result_name(results[column]).text);
        text_add(text, "\n");
        timeline_free(&timeline);
    }
}

static void add_details(const RecordList *list, RecordView view, const Look *look, Text *text)
{
    enum { MARGIN = 2, PLOT_X = MARGIN + FIGURES_WIDTH + MARGIN, PLOT_HEIGHT = FIGURES_HEIGHT + 2 };
    Timeline timeline = timeline_of(list, view);
    text_add(text, text->length > 0 ? "\n" : "");
    text_add_safe(text, series_event_name(view.series));
    text_add(text, ", ");
    text_add_safe(text, record_view_name(view));
    text_add(text, ": ");
    figures_count(&timeline.figures, text);
    text_add(text, "\n\n");

    bool plotted = timeline.finish_count > 1;
    Canvas canvas = {0};
    canvas_reset(&canvas, PAGE_WIDTH, plotted ? PLOT_HEIGHT : FIGURES_HEIGHT, look);
    figures_draw(&canvas, MARGIN, 0, &timeline.figures);
    if (plotted)
        plot_trend(&canvas, (Rect){PLOT_X, 0, PAGE_WIDTH - PLOT_X, PLOT_HEIGHT}, timeline.finishes,
                   timeline.finish_count);
    canvas_print(&canvas, text);
    canvas_free(&canvas);
    timeline_free(&timeline);
}

void report_figures(const RecordChoice *choice, const Look *look, Text *text)
{
    const RecordList *list = &choice->list;
    if (choice->view_count > 1)
        add_overview(choice, text);
    const RecordEntry *latest = record_list_latest(list, NULL);
    for (size_t i = 0; i < choice->view_count; i++) {
        RecordView view = choice->views[i];
        if (choice->narrowed || record_view_shows(view, &list->series.items[latest->series]))
            add_details(list, view, look, text);
    }
    if (choice->view_count > 1 && !choice->narrowed)
        text_add(text,
                 "\n-p, --event and --group show the others in full; --all joins the groups.\n");
}

void report_solves(const ChosenSolves *solves, Text *text)
{
    text_printf(text, "%7s  %-16s  %12s  %-*s%s\n", "number", "date", "time", EVENT_WIDTH, "puzzle",
                "group");
    for (const Record *record = solves->records; record < solves->records + solves->count;
         record++) {
        text_printf(text, "%7zu  %-16s  %12s  ", record->number,
                    record->date ? timestamp_brief(zone_reading(record->date)).text : "",
                    solve_name(record->time, record->penalty).text);
        add_padded(text, series_event_name(&record->series), EVENT_WIDTH);
        text_add_safe(text, series_group_name(&record->series));
        if (record->marks) {
            text_add(text, "  (");
            marks_format(record->marks, text);
            text_add(text, ")");
        }
        text_add(text, *record->comment ? "  " : "");
        text_add_safe(text, record->comment);
        text_add(text, "\n");
    }
}
