#include "cli/record_report.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "cli/report.h"
#include "os/zone.h"
#include "render/plot.h"
#include "ui/widgets/figures.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGE_WIDTH = 79, EVENT_WIDTH = 9, GROUP_WIDTH = 18 };

/* A longer name pushes its line along, as a cut one could not be given to --group. */
static void add_padded(Text *text, const char *name, int width)
{
    text_add_safe(text, name);
    text_printf(text, "%*s", max_int(1, width - utf8_width(name)), "");
}

static const char *group_of(const RecordChoice *choice, const RecordView *view)
{
    return choice->together ? "all" : series_group_name(&view->series);
}

static int event_width(const RecordChoice *choice)
{
    int width = EVENT_WIDTH;
    for (size_t i = 0; i < choice->view_count; i++)
        width = max_int(width, utf8_width(series_event_title(&choice->views[i]->series)) + 1);
    return width;
}

/* A long title gets a line of its own above its groups, so that the table fits 80 columns. */
static void add_event(Text *text, const RecordView *view, const RecordView *before)
{
    const char *title = series_event_title(&view->series);
    bool fits = utf8_width(title) < EVENT_WIDTH;
    if (!fits && !(before && series_same_event(&before->series, &view->series))) {
        text_add_safe(text, title);
        text_add(text, "\n");
    }
    add_padded(text, fits ? title : "", EVENT_WIDTH);
}

static void add_overview(const RecordChoice *choice, Text *text)
{
    text_printf(text, "%-*s%-*s%7s%9s%9s%9s%9s%9s\n", EVENT_WIDTH, "event", GROUP_WIDTH, "group",
                "solves", "best", "mean", "ao5", "ao12", "ao100");
    for (size_t i = 0; i < choice->view_count; i++) {
        const RecordView *view = choice->views[i];
        const Figures *figures = &view->figures;
        const Result results[] = {figures->best[STATISTIC_SINGLE], figures->mean,
                                  figures->current[STATISTIC_AO5], figures->current[STATISTIC_AO12],
                                  figures->current[STATISTIC_AO100]};
        add_event(text, view, i > 0 ? choice->views[i - 1] : NULL);
        add_padded(text, group_of(choice, view), GROUP_WIDTH);
        text_printf(text, "%7zu", figures->solves);
        for (size_t column = 0; column < COUNT_OF(results); column++)
            text_printf(text, " %8s", result_name(results[column]).text);
        text_add(text, "\n");
    }
}

static void add_details(const RecordChoice *choice, const RecordView *view, const Look *look,
                        Text *text)
{
    enum { MARGIN = 2, PLOT_X = MARGIN + FIGURES_WIDTH + MARGIN, PLOT_HEIGHT = FIGURES_HEIGHT + 2 };
    text_add(text, text->length > 0 ? "\n" : "");
    text_add_safe(text, series_event_title(&view->series));
    text_add(text, ", ");
    text_add_safe(text, group_of(choice, view));
    text_add(text, ": ");
    figures_count(&view->figures, text);
    text_add(text, "\n\n");

    size_t count;
    int32_t *results = record_view_results(view, &count);
    bool plotted = count > 1;
    Canvas canvas = {0};
    canvas_reset(&canvas, PAGE_WIDTH, plotted ? PLOT_HEIGHT : FIGURES_HEIGHT, look);
    figures_draw(&canvas, MARGIN, 0, &view->figures);
    if (plotted)
        plot_trend(&canvas, (Rect){PLOT_X, 0, PAGE_WIDTH - PLOT_X, PLOT_HEIGHT}, results, count);
    canvas_print(&canvas, text);
    canvas_free(&canvas);
    free(results);
}

void report_figures(const RecordChoice *choice, const Look *look, Text *text)
{
    if (choice->view_count > 1)
        add_overview(choice, text);
    const RecordView *latest = NULL;
    for (size_t i = 0; i < choice->view_count; i++)
        latest = records_view_is_later(choice->views[i], latest) ? choice->views[i] : latest;
    for (size_t i = 0; i < choice->view_count; i++) {
        if (choice->narrowed || choice->views[i] == latest)
            add_details(choice, choice->views[i], look, text);
    }
    if (choice->view_count > 1 && !choice->narrowed)
        text_add(text,
                 "\n-p, --event and --group show the others in full; --all joins the groups.\n");
}

static void print_solve(void *width, const Record *record)
{
    Text line = {0};
    text_printf(&line, "%7zu  %-16s  %12s  ", record->number,
                record->date ? timestamp_brief(zone_reading(record->date)).text : "",
                record_result_name(record).text);
    add_padded(&line, series_event_title(&record->series), *(const int *)width);
    text_add_safe(&line, series_group_name(&record->series));
    if (record->marks) {
        text_add(&line, "  (");
        marks_format(record->marks, &line);
        text_add(&line, ")");
    }
    text_add(&line, *record->comment ? "  " : "");
    text_add_safe(&line, record->comment);
    text_add(&line, "\n");
    print_text(&line);
}

bool report_solves(const RecordChoice *choice)
{
    int width = event_width(choice);
    printf("%7s  %-16s  %12s  %-*s%s\n", "number", "date", "time", width, "event", "group");
    return record_choice_visit(choice, false, print_solve, &width);
}
