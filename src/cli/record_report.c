#include "cli/record_report.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "cli/report.h"
#include "os/zone.h"
#include "records/multi_blind.h"
#include "render/plot.h"
#include "ui/widgets/figures.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGE_WIDTH = 79, EVENT_WIDTH = 9, GROUP_WIDTH = 18 };

void report_add_padded(Text *text, const char *name, int width)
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
    report_add_padded(text, fits ? title : "", EVENT_WIDTH);
}

static void add_overview(const RecordChoice *choice, const AverageSizes *averages, Text *text)
{
    text_printf(text, "%-*s%-*s%7s%9s%9s%9s%9s%9s", EVENT_WIDTH, "event", GROUP_WIDTH, "group",
                "solves", "best", "mean", "ao5", "ao12", "ao100");
    for (int i = 0; i < averages->count; i++) {
        char name[24];
        snprintf(name, sizeof name, "ao%zu", averages->sizes[i]);
        text_printf(text, " %8s", name);
    }
    text_add(text, "\n");
    for (size_t i = 0; i < choice->view_count; i++) {
        const RecordView *view = choice->views[i];
        const Figures *figures = &view->figures;
        const Result results[] = {figures->best[STATISTIC_SINGLE], figures->mean,
                                  figures->current[STATISTIC_AO5], figures->current[STATISTIC_AO12],
                                  figures->current[STATISTIC_AO100]};
        add_event(text, view, i > 0 ? choice->views[i - 1] : NULL);
        report_add_padded(text, group_of(choice, view), GROUP_WIDTH);
        text_printf(text, "%7zu", figures->solves);
        for (size_t column = 0; column < COUNT_OF(results); column++)
            text_printf(text, " %8s", result_name_in(figures->unit, results[column]).text);
        for (int column = 0; column < averages->count; column++)
            text_printf(text, " %8s",
                        result_name_in(figures->unit,
                                       summary_average(view, averages->sizes[column]).current)
                            .text);
        text_add(text, "\n");
    }
}

static void add_heading(const RecordChoice *choice, const RecordView *view, Text *text)
{
    text_add(text, text->length > 0 ? "\n" : "");
    text_add_safe(text, series_event_title(&view->series));
    text_add(text, ", ");
    text_add_safe(text, group_of(choice, view));
    text_add(text, ": ");
    figures_count(&view->figures, text);
    text_add(text, "\n\n");
}

/* Adds lines of a term, a tab and its meaning as two columns, and releases them. */
static void add_terms(Text *lines, Text *text)
{
    enum { TERM_WIDTH = 11 };
    for (const char *line = text_string(lines); *line; line = line_after(line)) {
        const char *meaning = strchr(line, '\t') + 1;
        text_printf(text, "  %-*.*s %.*s\n", TERM_WIDTH, (int)(meaning - 1 - line), line,
                    (int)(line_end(meaning) - meaning), meaning);
    }
    text_free(lines);
}

static void add_table_and_trend(const RecordView *view, const Look *look, Text *text)
{
    enum { MARGIN = 2, PLOT_X = MARGIN + FIGURES_WIDTH + MARGIN, PLOT_HEIGHT = FIGURES_HEIGHT + 2 };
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

/* Multi-blind has no averages and no trend. */
static void add_attempts(const Figures *figures, Text *text)
{
    Text lines = {0};
    for (int best = 0; best < 2; best++) {
        Result result = (best ? figures->best : figures->current)[STATISTIC_SINGLE];
        text_printf(&lines, "%s\t%s", best ? "best" : "latest",
                    result_name_in(UNIT_POINTS, result).text);
        if (result < RESULT_DNF && !multi_blind_unpack(result).unscored)
            text_printf(&lines, ", %s", multi_blind_points_name(multi_blind_unpack(result)).text);
        text_add(&lines, "\n");
    }
    add_terms(&lines, text);
}

static bool add_further_figures(const RecordView *view, const AverageSizes *averages, Text *text)
{
    Summary summary;
    if (!summary_or_report(view, &summary))
        return false;
    Text lines = {0};
    for (int i = 0; i < averages->count; i++)
        long_average_describe(view->figures.unit, summary_average(view, averages->sizes[i]),
                              &lines);
    summary_describe(view, &summary, &lines);
    text_add(text, "\n");
    add_terms(&lines, text);
    return true;
}

bool report_figures(const RecordChoice *choice, const AverageSizes *averages, const Look *look,
                    Text *text)
{
    if (choice->view_count > 1)
        add_overview(choice, averages, text);
    size_t latest = 0;
    for (size_t i = 1; i < choice->view_count; i++)
        latest = records_view_is_later(choice->views[i], choice->views[latest]) ? i : latest;
    for (size_t i = 0; i < choice->view_count; i++) {
        if (!choice->narrowed && i != latest)
            continue;
        const RecordView *view = choice->views[i];
        add_heading(choice, view, text);
        if (view->figures.unit == UNIT_POINTS)
            add_attempts(&view->figures, text);
        else
            add_table_and_trend(view, look, text);
        if (!add_further_figures(view, averages, text))
            return false;
    }
    if (choice->view_count > 1 && !choice->narrowed)
        text_add(text,
                 "\n-p, --event and --group show the others in full; --all joins the groups.\n");
    return true;
}

void report_bests(const RecordChoice *choice, Text *text)
{
    for (size_t i = 0; i < choice->view_count; i++) {
        Text lines = {0};
        add_heading(choice, choice->views[i], text);
        bests_describe(choice->views[i], zone_local_time, SIZE_MAX, &lines);
        add_terms(&lines, text);
    }
}

typedef struct {
    const RecordChoice *choice;
    int event_width;
} SolveTable;

static void print_solve(void *context, const Record *record)
{
    const SolveTable *table = context;
    const RecordView *view = record_choice_view_of(table->choice, record);
    size_t place = record_view_place(view, record->number - 1);
    ResultUnit unit = view->figures.unit;
    Text line = {0};
    text_printf(&line, "%7zu  %-16s  %12s %8s %8s  ", record->number,
                record->date ? timestamp_brief(zone_local_time(record->date)).text : "",
                record_result_name(record, unit).text,
                result_name_in(unit, record_view_average(view, place, STATISTIC_AO5)).text,
                result_name_in(unit, record_view_average(view, place, STATISTIC_AO12)).text);
    report_add_padded(&line, series_event_title(&record->series), table->event_width);
    text_add_safe(&line, series_group_name(&record->series));
    if (record->marks) {
        text_add(&line, "  (");
        marks_format(record->marks, &line);
        text_add(&line, ")");
    }
    text_add(&line, *record->splits ? "  " : "");
    phases_describe(record, unit, &line);
    text_add(&line, *record->comment ? "  " : "");
    text_add_safe(&line, record->comment);
    text_add(&line, "\n");
    print_text(&line);
}

bool report_solves(const RecordChoice *choice)
{
    SolveTable table = {choice, event_width(choice)};
    printf("%7s  %-16s  %12s %8s %8s  %-*s%s\n", "number", "date", "time", "ao5", "ao12",
           table.event_width, "event", "group");
    return record_choice_visit(choice, false, print_solve, &table);
}
