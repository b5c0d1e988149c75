/* The records as lines of JSON. */
#include "cli/json.h"
#include "cli/record_report.h"
#include "cli/report.h"
#include "records/multi_blind.h"

#include <stdio.h>
#include <stdlib.h>

/* Milliseconds, moves or points. */
static json_t *json_result(ResultUnit unit, Result result)
{
    if (result >= RESULT_DNF)
        return result == RESULT_DNF ? json_string("DNF") : json_null();
    if (unit == UNIT_POINTS)
        return multi_blind_unpack(result).unscored
                   ? json_null()
                   : json_integer(multi_blind_points(multi_blind_unpack(result)));
    if (unit == UNIT_MOVES)
        return result % ONE_MOVE ? json_real((double)result / ONE_MOVE)
                                 : json_integer(result / ONE_MOVE);
    return json_integer(result);
}

/* The key is `prefix` and `name` joined. With prefixes, a script that searches the line for "ao5"
 * finds it once. */
static void set_value(json_t *object, const char *prefix, const char *name, json_t *value)
{
    char key[48];
    snprintf(key, sizeof key, "%s%s", prefix, name);
    json_object_set_new(object, key, value);
}

static json_t *json_view(const RecordChoice *choice, const RecordView *view)
{
    return json_pack("{so so*}", "puzzle", json_words(series_event_name(&view->series)), "group",
                     choice->together ? NULL : json_words(series_group_name(&view->series)));
}

static json_t *with_figures(json_t *object, const char *prefix, const Figures *figures)
{
    ResultUnit unit = figures->unit;
    set_value(object, prefix, "solves", json_integer((json_int_t)figures->solves));
    set_value(object, prefix, "dnf", json_integer((json_int_t)figures->dnfs));
    set_value(object, prefix, "best", json_result(unit, figures->best[STATISTIC_SINGLE]));
    set_value(object, prefix, "mean", json_result(unit, figures->mean));
    set_value(object, prefix, "ao5", json_result(unit, figures->current[STATISTIC_AO5]));
    set_value(object, prefix, "ao12", json_result(unit, figures->current[STATISTIC_AO12]));
    set_value(object, prefix, "ao100", json_result(unit, figures->current[STATISTIC_AO100]));
    return object;
}

static void set_average(json_t *object, const char *name, ResultUnit unit, Result current,
                        Result best)
{
    set_value(object, "", name, json_result(unit, current));
    set_value(object, "best_", name, json_result(unit, best));
}

static void set_outlook(json_t *object, const RecordView *view, Statistic statistic)
{
    Outlook outlook = record_view_outlook(view, statistic);
    ResultUnit unit = view->figures.unit;
    const char *name = statistic_name(statistic);
    if (statistic != STATISTIC_MO3) {
        set_value(object, "best_possible_", name, json_result(unit, outlook.best_possible));
        set_value(object, "worst_possible_", name, json_result(unit, outlook.worst_possible));
    }
    set_value(object, "needed_for_", name, json_result(unit, outlook.needed));
}

static void set_summary(json_t *object, const RecordView *view, const Summary *summary)
{
    const Figures *figures = &view->figures;
    const char *unit = figures->unit == UNIT_MOVES    ? "moves"
                       : figures->unit == UNIT_POINTS ? "points"
                                                      : "milliseconds";
    json_object_set_new(object, "event", json_words(series_event_id(&view->series)));
    json_object_set_new(object, "unit", json_string(unit));
    set_value(object, "", "deviation", json_result(figures->unit, figures->deviation));
    for (Statistic i = STATISTIC_MO3; i < STATISTIC_COUNT; i++)
        set_average(object, statistic_name(i), figures->unit, figures->current[i],
                    figures->best[i]);
    for (Statistic i = STATISTIC_MO3; i <= STATISTIC_AO12; i++)
        set_outlook(object, view, i);
    with_figures(object, "today_", &summary->today);
    with_figures(object, "week_", &summary->week);
    json_t *phases = json_array();
    for (int i = 0; i < summary->phases.count; i++)
        json_array_append_new(
            phases,
            with_figures(
                json_pack("{ss}", "name", phase_name(&view->series, i, summary->phases.count).text),
                "phase_", &summary->phases.figures[i]));
    json_object_set_new(object, "phases", phases);
}

bool report_figures_json(const RecordChoice *choice, const AverageSizes *averages, Text *text)
{
    for (size_t i = 0; i < choice->view_count; i++) {
        const RecordView *view = choice->views[i];
        Summary summary;
        if (!summary_or_report(view, &summary))
            return false;
        json_t *object = with_figures(json_view(choice, view), "", &view->figures);
        set_summary(object, view, &summary);
        for (int j = 0; j < averages->count; j++) {
            LongAverage average = summary_average(view, averages->sizes[j]);
            char name[24];
            snprintf(name, sizeof name, "ao%zu", average.size);
            set_average(object, name, view->figures.unit, average.current, average.best);
        }
        text_add_json(text, object);
        text_add(text, "\n");
    }
    return true;
}

static json_t *json_phases(const Record *record)
{
    Phases phases = record_phases(record);
    json_t *lengths = phases.count > 1 ? json_array() : NULL;
    for (int i = 0; lengths && i < phases.count; i++)
        json_array_append_new(lengths, json_integer(phases.lengths[i]));
    return lengths;
}

static void print_solve(void *choice, const Record *record)
{
    const RecordView *view = record_choice_view_of(choice, record);
    size_t place = record_view_place(view, record->number - 1);
    ResultUnit unit = view->figures.unit;
    Text marks = {0}, line = {0};
    marks_format(record->marks, &marks);
    text_add_json(
        &line,
        json_pack("{sI so so ss? so sI ss so so so so so* so* so so}", "number",
                  (json_int_t)record->number, "puzzle",
                  json_words(series_event_name(&record->series)), "group",
                  json_words(series_group_name(&record->series)), "date",
                  record->date ? timestamp_name(record->date).text : NULL, "result",
                  json_result(unit, record_view_result(view, place)), "time",
                  (json_int_t)record->time, "penalty", penalty_name(record->penalty), "marks",
                  json_from_text(&marks), "comment", json_words(record->comment), "scramble",
                  json_words(record->scramble), "moves", json_words(record->moves), "score",
                  *record->score ? json_words(record->score) : NULL, "phases", json_phases(record),
                  "ao5", json_result(unit, record_view_average(view, place, STATISTIC_AO5)), "ao12",
                  json_result(unit, record_view_average(view, place, STATISTIC_AO12))));
    text_add(&line, "\n");
    print_text(&line);
}

bool report_solves_json(const RecordChoice *choice)
{
    RecordChoice context = *choice;
    return record_choice_visit(choice, false, print_solve, &context);
}

void report_bests_json(const RecordChoice *choice, Text *text)
{
    for (size_t i = 0; i < choice->view_count; i++) {
        const RecordView *view = choice->views[i];
        size_t count;
        PastBest *bests = summary_bests(view, &count);
        for (size_t j = 0; j < count; j++) {
            Milliseconds date =
                record_view_entry(view, bests[j].place)->second * (Milliseconds)SECOND;
            json_t *object = json_view(choice, view);
            json_object_update_new(
                object, json_pack("{ss so sI ss?}", "kind", statistic_name(bests[j].statistic),
                                  "result", json_result(view->figures.unit, bests[j].result),
                                  "number", (json_int_t)view->indices[bests[j].place] + 1, "date",
                                  date ? timestamp_name(date).text : NULL));
            text_add_json(text, object);
            text_add(text, "\n");
        }
        free(bests);
    }
}
