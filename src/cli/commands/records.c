#include "cli/record_report.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "puzzles/list.h"
#include "records/exchange/export.h"

static json_t *json_result(Result result)
{
    if (result == RESULT_NONE)
        return json_null();
    return result == RESULT_DNF ? json_string("DNF") : json_integer(result);
}

static void add_figures_json(const RecordChoice *choice, Text *text)
{
    for (size_t i = 0; i < choice->view_count; i++) {
        const Series *series = &choice->views[i]->series;
        const Figures *figures = &choice->views[i]->figures;
        text_add_json(
            text, json_pack("{so so* sI sI so so so so so}", "puzzle",
                            json_words(series_event_name(series)), "group",
                            choice->together ? NULL : json_words(series_group_name(series)),
                            "solves", (json_int_t)figures->solves, "dnf", (json_int_t)figures->dnfs,
                            "best", json_result(figures->best[STATISTIC_SINGLE]), "mean",
                            json_result(figures->mean), "ao5",
                            json_result(figures->current[STATISTIC_AO5]), "ao12",
                            json_result(figures->current[STATISTIC_AO12]), "ao100",
                            json_result(figures->current[STATISTIC_AO100])));
        text_add(text, "\n");
    }
}

static void print_solve_json(void *unused, const Record *record)
{
    (void)unused;
    Text marks = {0}, line = {0};
    marks_format(record->marks, &marks);
    text_add_json(&line, json_pack("{sI so so ss? so sI ss ss so so so so*}", "number",
                                   (json_int_t)record->number, "puzzle",
                                   json_words(series_event_name(&record->series)), "group",
                                   json_words(series_group_name(&record->series)), "date",
                                   record->date ? timestamp_name(record->date).text : NULL,
                                   "result", json_result(result_of(record->time, record->penalty)),
                                   "time", (json_int_t)record->time, "penalty",
                                   penalty_name(record->penalty), "marks", text_string(&marks),
                                   "comment", json_words(record->comment), "scramble",
                                   json_words(record->scramble), "moves", json_words(record->moves),
                                   "score", *record->score ? json_words(record->score) : NULL));
    text_add(&line, "\n");
    print_text(&line);
    text_free(&marks);
}

static bool add_answer(const Invocation *invocation, const RecordChoice *choice, Text *text)
{
    bool json = option_value(invocation, "json") != NULL;
    if (choice->view_count == 0 && !json) {
        text_printf(text,
                    "No %s%ssolves yet. Play with `cube`, time a real puzzle with `cube timer`,\n"
                    "or bring in another timer's with `cube import`.\n",
                    invocation->puzzle_given ? puzzle_name(invocation->puzzle) : "",
                    invocation->puzzle_given ? " " : "");
    } else if (option_value(invocation, "list")) {
        return json ? record_choice_visit(choice, false, print_solve_json, NULL)
                    : report_solves(choice);
    } else if (json) {
        add_figures_json(choice, text);
    } else {
        Look look = command_look(invocation, NULL);
        report_figures(choice, &look, text);
    }
    return true;
}

static int run(const Invocation *invocation)
{
    RecordChoice choice;
    Text text = {0};
    bool done = record_choice_load(&choice, invocation, option_value(invocation, "all") != NULL) &&
                add_answer(invocation, &choice, &text);
    record_choice_free(&choice);
    print_text(&text);
    return done ? EXIT_DONE : EXIT_FAILED;
}

const Command records_command = {
    .name = "records",
    .rank = 110,
    .summary = "Show your bests, averages and trend.",
    .details = "Solves in the game, on a real puzzle and in each named group stand apart. "
               "Averages follow the competition's rules, and are the latest ones unless marked "
               "best. Solves with a hint, typed moves, a chosen scramble, a retry or a break are "
               "kept, and count toward no best or average.",
    .example = "cube records -p 3x3 --all",
    .options = {RECORD_CHOICE_OPTIONS,
                {"all", 'a', NULL, "take a puzzle's sources and groups together"},
                {"list", 'l', NULL, "list the solves, with the numbers that `cube replay` takes"},
                {"json", 0, NULL, "print a line of JSON for each, with times in milliseconds"}},
    .needs_no_layers = true,
    .run = run,
};
