#include "records/summary_text.h"

#include <stdlib.h>

void figures_count(const Figures *figures, Text *text)
{
    text_printf(text, "%zu solve%s", figures->solves, plural((int64_t)figures->solves));
    if (figures->dnfs > 0)
        text_printf(text, ", %zu DNF", figures->dnfs);
    if (figures->unranked > 0)
        text_printf(text, ", %zu not counted", figures->unranked);
}

static void add_figure(ResultUnit unit, const char *name, Result result, Text *text)
{
    if (result != RESULT_NONE)
        text_printf(text, ", %s %s", name, result_name_in(unit, result).text);
}

static void outlook_describe(ResultUnit unit, Outlook outlook, Text *text)
{
    bool bounded = outlook.best_possible != RESULT_NONE;
    if (outlook.best_possible == RESULT_DNF)
        text_add(text, "DNF, whatever comes");
    else if (bounded)
        text_printf(text, "%s at best, %s at worst",
                    result_name_in(unit, outlook.best_possible).text,
                    result_name_in(unit, outlook.worst_possible).text);
    if (outlook.needed == RESULT_DNF)
        text_add(text, "; a new best is certain");
    else if (outlook.needed != RESULT_NONE)
        text_printf(text, "%sa new best needs %s", bounded ? "; " : "",
                    result_name_in(unit, outlook.needed).text);
}

static void add_outlook(const RecordView *view, Statistic statistic, Text *lines)
{
    Text words = {0};
    outlook_describe(view->figures.unit, record_view_outlook(view, statistic), &words);
    if (words.length > 0)
        text_printf(lines, "next %s\t%s\n", statistic_name(statistic), text_string(&words));
    text_free(&words);
}

static void add_period(const char *name, const Figures *figures, Text *lines)
{
    text_printf(lines, "%s\t", name);
    figures_count(figures, lines);
    add_figure(figures->unit, "best", figures->best[STATISTIC_SINGLE], lines);
    add_figure(figures->unit, "mean", figures->mean, lines);
    add_figure(figures->unit, "best ao5", figures->best[STATISTIC_AO5], lines);
    text_add(lines, "\n");
}

static void add_phase(const char *name, const Figures *figures, Text *lines)
{
    ResultUnit unit = figures->unit;
    text_printf(lines, "%s\tmean %s", name, result_name_in(unit, figures->mean).text);
    add_figure(unit, "best", figures->best[STATISTIC_SINGLE], lines);
    add_figure(unit, "ao5", figures->current[STATISTIC_AO5], lines);
    add_figure(unit, "ao12", figures->current[STATISTIC_AO12], lines);
    add_figure(unit, "ao100", figures->current[STATISTIC_AO100], lines);
    text_add(lines, "\n");
}

void summary_describe(const RecordView *view, const Summary *summary, Text *lines)
{
    const Figures *figures = &view->figures;
    if (figures->deviation != RESULT_NONE)
        text_printf(lines, "deviation\t%s\n",
                    result_name_in(figures->unit, figures->deviation).text);
    if (round_format_statistic(series_event(&view->series).format) == STATISTIC_MO3)
        add_outlook(view, STATISTIC_MO3, lines);
    add_outlook(view, STATISTIC_AO5, lines);
    add_outlook(view, STATISTIC_AO12, lines);
    add_period("today", &summary->today, lines);
    add_period("this week", &summary->week, lines);
    for (int i = 0; i < summary->phases.count; i++)
        add_phase(phase_name(&view->series, i, summary->phases.count).text,
                  &summary->phases.figures[i], lines);
}

void long_average_describe(ResultUnit unit, LongAverage average, Text *lines)
{
    text_printf(lines, "ao%zu\t", average.size);
    if (unit == UNIT_POINTS)
        text_add(lines, "multi-blind has no averages");
    else if (average.current == RESULT_NONE)
        text_add(lines, "too few solves yet");
    else
        text_add(lines, result_name_in(unit, average.current).text);
    add_figure(unit, "best", average.best, lines);
    text_add(lines, "\n");
}

/* -1 for a solve without a date. */
static Day day_of_best(const RecordView *view, const PastBest *best, LocalTime *local)
{
    Milliseconds date = record_view_entry(view, best->place)->second * (Milliseconds)1000;
    return date > 0 ? day_of_moment(local(date)) : -1;
}

void bests_describe(const RecordView *view, LocalTime *local, size_t most_days, Text *lines)
{
    size_t left;
    PastBest *bests = summary_bests(view, &left);
    for (size_t days = 0; left > 0 && days < most_days; days++) {
        Day day = day_of_best(view, &bests[left - 1], local);
        Figures of_day = figures_empty();
        for (; left > 0 && day_of_best(view, &bests[left - 1], local) == day; left--) {
            Result *best = &of_day.best[bests[left - 1].statistic];
            *best = sooner(*best, bests[left - 1].result);
        }
        text_add(lines, day < 0 ? "no date" : day_name(day).text);
        const char *before = "\t";
        for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
            if (of_day.best[i] == RESULT_NONE)
                continue;
            text_printf(lines, "%s%s %s", before, statistic_name(i),
                        result_name_in(view->figures.unit, of_day.best[i]).text);
            before = ", ";
        }
        text_add(lines, "\n");
    }
    if (left > 0)
        text_add(lines, "earlier\t`cube records --bests` lists them all\n");
    free(bests);
}
