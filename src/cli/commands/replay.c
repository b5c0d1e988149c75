#include "modes/replay/replay.h"

#include "base/number.h"
#include "cli/json.h"
#include "cli/report.h"
#include "cli/session.h"
#include "notation/notation.h"
#include "os/store.h"
#include "os/zone.h"
#include "records/records.h"
#include "ui/screens/replay/replay.h"

#include <string.h>
#include <unistd.h>

static void add_step(const Replay *replay, const Split *split, Text *text)
{
    text_printf(text, "%-18s %8s", split->name,
                result_name(result_of(split->time, PENALTY_NONE)).text);
    if (split->turns > 0) {
        Alg moves = replay_step_moves(replay, split);
        text_printf(text, " %6zu %5.1f %7s  ", split->turns,
                    turns_a_second(split->turns, split->time),
                    result_name(result_of(split->pause, PENALTY_NONE)).text);
        alg_format(replay->puzzle, &moves, text);
    }
    text_add(text, "\n");
}

static void add_report(const Replay *replay, Text *text)
{
    const Record *record = &replay->record;
    text_printf(text, "Solve %zu, ", record->number);
    text_add_safe(text, series_event_title(&record->series));
    if (record->date)
        text_printf(text, ", %s", timestamp_brief(zone_local_time(record->date)).text);
    text_printf(text, "\n%-10s%s\n", replay->counts_moves ? "Result" : "Time",
                replay_result_name(replay).text);
    if (replay->counts_moves && replay->moves.alg.count > 0) {
        text_add(text, "Solution  ");
        alg_format(replay->puzzle, &replay->moves.alg, text);
        text_add(text, "\n");
    } else if (replay->moves.alg.count > 0)
        text_printf(text, "Turns     %zu, %.2f a second\n", replay->turns,
                    turns_a_second(replay->turns, record->time));
    else
        text_add(text, "Turns     not recorded\n");
    if (*record->comment) {
        text_add(text, "Comment   ");
        text_add_safe(text, record->comment);
        text_add(text, "\n");
    }
    text_add(text, "Scramble  ");
    alg_format(replay->puzzle, &replay->scramble, text);
    text_add(text, "\n\n");
    if (replay->splits.count > 0)
        text_printf(text, "%s\n%-18s %8s%s\n", replay->splits.method, "step", "time",
                    replay->turns ? "  turns   tps   pause  moves" : "");
    for (int i = 0; i < replay->splits.count; i++)
        add_step(replay, &replay->splits.steps[i], text);
    text_add(text, replay->splits.count > 0 ? "\n" : "");
    replay_link(replay, text);
}

static json_t *as_json(const Replay *replay)
{
    json_t *steps = json_array();
    for (int i = 0; i < replay->splits.count; i++) {
        const Split *split = &replay->splits.steps[i];
        Alg moves = replay_step_moves(replay, split);
        json_array_append_new(steps,
                              json_pack("{ss sI sI sI so}", "step", split->name, "time",
                                        (json_int_t)split->time, "turns", (json_int_t)split->turns,
                                        "pause", (json_int_t)split->pause, "moves",
                                        json_moves(replay->puzzle, &moves)));
    }
    const Record *record = &replay->record;
    Text link = {0};
    replay_link(replay, &link);
    json_t *object = json_pack(
        "{sI ss sI ss sI so so so ss}", "number", (json_int_t)record->number, "puzzle",
        replay->puzzle->name, "time", (json_int_t)record->time, "penalty",
        penalty_name(record->penalty), "turns", (json_int_t)replay->turns, "scramble",
        json_moves(replay->puzzle, &replay->scramble), "moves",
        json_moves(replay->puzzle, &replay->moves.alg), "steps", steps, "link", text_string(&link));
    text_free(&link);
    return object;
}

static int print_replay(const Invocation *invocation, const Record *record)
{
    Replay replay;
    Error error;
    if (!replay_open(record, &replay, &error))
        return report_error(&error, NULL);
    Text text = {0};
    if (option_value(invocation, "json"))
        text_add_json(&text, as_json(&replay));
    else if (option_value(invocation, "link"))
        replay_link(&replay, &text);
    else
        add_report(&replay, &text);
    text_add(&text, "\n");
    print_text(&text);
    replay_free(&replay);
    return EXIT_DONE;
}

static int run(const Invocation *invocation)
{
    const char *which = invocation->operand_count ? invocation->operands[0] : "last";
    int64_t number;
    Record record;
    Error error;
    bool found;
    if (strcmp(which, "last") == 0)
        found = records_fetch_last(
            state_store(), invocation->puzzle_given ? &invocation->puzzle : NULL, &record, &error);
    else if (strcmp(which, "best") == 0)
        found = records_fetch_best(state_store(), invocation->puzzle, &record, &error);
    else if (number_parse(which, 1, INT32_MAX, &number))
        found = records_fetch(state_store(), (size_t)number, &record, &error);
    else
        return usage_error(invocation, "'%s' is not a solve's number, best or last", which);
    if (!found)
        return report_error(&error, NULL);

    bool prints = option_value(invocation, "print") || option_value(invocation, "json") ||
                  option_value(invocation, "link") || !isatty(STDOUT_FILENO);
    int status = prints
                     ? print_replay(invocation, &record)
                     : session_run(invocation, &replay_screen, &(ReplayRequest){.record = &record});
    record_free(&record);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .rank = 58,
    .operands = "[NUMBER|best|last]",
    .summary = "Play a recorded solve back, and see where the time went.",
    .details = "The default is the last solve that has moves; `cube records --list` gives the "
               "numbers. Space pauses, the arrows go move by move, r tries the scramble again, and "
               "c copies a Twizzle link. On a pipe it prints the figures and the link.",
    .example = "cube replay best -p 2x2",
    .options = {{"puzzle", 'p', "PUZZLE", "the puzzle whose best is meant (default 3x3)"},
                {"print", 0, NULL, "print the figures of each step, and the link"},
                {"link", 0, NULL, "print the Twizzle link alone"},
                {"json", 0, NULL, "print the same as JSON, with times in milliseconds"}},
    .run = run,
};
