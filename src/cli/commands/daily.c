#include "base/number.h"
#include "cli/json.h"
#include "cli/leaderboard_text.h"
#include "cli/problem_text.h"
#include "cli/race.h"
#include "cli/report.h"
#include "cli/session.h"
#include "modes/daily/leaderboard.h"
#include "modes/daily/stats.h"
#include "notation/notation.h"
#include "os/clock.h"
#include "os/store.h"
#include "puzzles/list.h"
#include "ui/screens/daily/screens.h"

#include <stdlib.h>

/* One call of the command without the full screen. */
typedef struct {
    const Invocation *invocation;
    Milliseconds calendar;
    Puzzle *cube;
    DailyResults results;
    DailyResult *result;
    ProblemAttempt attempt;
    int revealed; /* The moves of the solution that are asked for. */
    Text out;
} TextReply;

static bool asks(const TextReply *reply, const char *option)
{
    return option_value(reply->invocation, option) != NULL;
}

static DailyStats stats_now(const TextReply *reply)
{
    return daily_stats(&reply->results, daily_day(reply->calendar));
}

static void add_json(TextReply *reply)
{
    const DailyResult *result = reply->result;
    Problem *problem = &reply->attempt.problem;
    Alg revealed = problem_solution(problem, reply->revealed);
    json_t *object =
        json_pack("{sisssisosbsosisisi}", "number", daily_number(result->day), "date",
                  day_name(result->day).text, "minimum", result->minimum, "state",
                  json_state(reply->cube, &problem->start), "solved", result->record > 0, "record",
                  result->record ? json_integer(result->record) : json_null(), "hints",
                  result->hints, "streak", stats_now(reply).streak, "turns", result->turns);
    if (asks(reply, "answer") || asks(reply, "hint"))
        json_object_set_new(object, asks(reply, "answer") ? "solution" : "hint",
                            json_moves(reply->cube, &revealed));
    if (asks(reply, "stats")) {
        DailyStats stats = stats_now(reply);
        json_t *spread = json_object();
        for (int band = 0; band < SPREAD_BANDS; band++)
            json_object_set_new(spread, spread_band_name(band), json_integer(stats.spread[band]));
        json_object_set_new(object, "longest_streak", json_integer(stats.longest_streak));
        json_object_set_new(object, "spread", spread);
    }
    text_add_json(&reply->out, object);
    text_add(&reply->out, "\n");
}

static void add_problem(TextReply *reply)
{
    const DailyResult *result = reply->result;
    text_printf(&reply->out, "Today's cube #%d, %s. Minimum: %d move%s.\n\n",
                daily_number(result->day), day_name(result->day).text, result->minimum,
                plural(result->minimum));
    problem_add_picture(reply->invocation, reply->cube, &reply->attempt.problem, &reply->out);
    if (result->record)
        text_printf(&reply->out, "\nYour record is %d.\n", result->record);
}

static void add_verdict(TextReply *reply)
{
    size_t moves = reply->attempt.line.count;
    const DailyResult *result = reply->result;
    text_printf(&reply->out, "Solved in %zu move%s", moves, plural((int64_t)moves));
    if (moves == (size_t)result->minimum)
        text_add(&reply->out, ": the minimum!\n");
    else
        text_printf(&reply->out, ". The minimum is %d, and your record %d.\n", result->minimum,
                    result->record);
}

static void add_line(TextReply *reply)
{
    const DailyResult *result = reply->result;
    text_printf(&reply->out, "cube #%d: ", daily_number(result->day));
    if (result->record)
        text_printf(&reply->out, "solved in %d", result->record);
    else
        text_add(&reply->out, "still open");
    text_printf(&reply->out, ", streak %d, next in ", stats_now(reply).streak);
    daily_describe_wait(reply->calendar, &reply->out);
    text_add(&reply->out, "\n");
}

static void add_stats(TextReply *reply)
{
    DailyStats stats = stats_now(reply);
    text_printf(&reply->out, "Streak %d, longest %d. Of %d problem%s solved:\n", stats.streak,
                stats.longest_streak, stats.solved, plural(stats.solved));
    for (int band = 0; band < SPREAD_BANDS; band++)
        text_printf(&reply->out, "  %-9s %d\n", spread_band_name(band), stats.spread[band]);
}

static void add_texts(TextReply *reply)
{
    Text *out = &reply->out;
    if (asks(reply, "print"))
        add_problem(reply);
    if (asks(reply, "hint") || asks(reply, "answer")) {
        Alg moves = problem_solution(&reply->attempt.problem, reply->revealed);
        alg_format(reply->cube, &moves, out);
        text_add(out, "\n");
    }
    if (asks(reply, "play") && problem_attempt_is_solved(&reply->attempt))
        add_verdict(reply);
    if (asks(reply, "share")) {
        daily_result_share(reply->result, stats_now(reply).streak, out);
        text_add(out, "\n");
    }
    if (asks(reply, "line"))
        add_line(reply);
    if (asks(reply, "stats"))
        add_stats(reply);
    if (out->length == 0 && !asks(reply, "play") && !asks(reply, "board"))
        add_problem(reply);
}

/* Plays the answer, counts the hints, and keeps what those change. */
static bool count_and_save(TextReply *reply, const Alg *answer, Error *error)
{
    ProblemAttempt *attempt = &reply->attempt;
    daily_result_resume(reply->result, attempt);
    attempt->hints = max_int(attempt->hints, reply->revealed);
    for (size_t i = 0; i < answer->count; i++)
        problem_attempt_turn(attempt, answer->moves[i]);
    int turns_before = reply->result->turns;
    bool on_the_day = reply->result->day == daily_day(reply->calendar);
    if (!daily_result_update(reply->result, attempt, on_the_day) &&
        reply->result->turns == turns_before)
        return true;
    return daily_result_submit(state_store(), reply->invocation->visit, reply->result, error);
}

static int answer_in_text(TextReply *reply, DailyRequest request, const Alg *answer)
{
    int status = EXIT_DONE;
    Error error;
    /* The problem can be shown and judged without the past. Keeping it fails in its turn. */
    if (!daily_results_read(&reply->results, state_store(), &error))
        report("some past results may be missing: %s", error.message);
    reply->result = daily_results_entry(&reply->results, request.day, request.minimum);
    Random random = daily_random(request.day, request.minimum);
    Problem problem = problem_generate(reply->cube, &random, request.minimum);
    problem_attempt_start(&reply->attempt, reply->cube, &problem);
    bool kept = count_and_save(reply, answer, &error);
    if (!asks(reply, "json"))
        add_texts(reply);
    else if (!asks(reply, "board"))
        add_json(reply);
    if (asks(reply, "board") &&
        !leaderboard_add_text(reply->invocation, request.day, request.minimum, &reply->out))
        status = EXIT_FAILED;
    print_text(&reply->out);
    if (!kept) {
        report("the result is not kept: %s", error.message);
        status = EXIT_FAILED;
    }
    if (asks(reply, "play") && !problem_attempt_is_solved(&reply->attempt)) {
        report("those moves do not solve #%d; --print shows it%s", daily_number(request.day),
               reply->invocation->visit ? "" : ", and --hint 1 the first move");
        status = EXIT_FAILED;
    }
    problem_attempt_free(&reply->attempt);
    daily_results_free(&reply->results);
    return status;
}

/* False, after a message, where there is one and it is not moves. */
static bool read_answer(const TextReply *reply, Alg *answer)
{
    Text moves = {0};
    Error error;
    bool read = !asks(reply, "play") || option_text(reply->invocation, "play", &moves, &error);
    operands_join(reply->invocation, &moves);
    read = read && alg_parse(reply->cube, text_string(&moves), answer, &error);
    if (!read)
        report_error(&error, text_string(&moves));
    text_free(&moves);
    return read;
}

static int run(const Invocation *invocation)
{
    static const char *const text_options[] = {"print", "play", "hint",  "answer", "share",
                                               "json",  "line", "stats", "board",  NULL};
    if (option_value(invocation, "race") || option_value(invocation, "ghost"))
        return race_command_run(invocation);
    TextReply reply = {.invocation = invocation, .calendar = clock_calendar()};
    DailyRequest request = {daily_day(reply.calendar), CLASSIC_MINIMUM};
    int64_t minimum = CLASSIC_MINIMUM, hint = 0;
    const char *date = option_value(invocation, "date");
    Error error;
    if (!option_number(invocation, "moves", 1, LARGEST_MINIMUM, &minimum) ||
        !option_number(invocation, "hint", 0, INT32_MAX, &hint))
        return EXIT_USAGE;
    if (invocation->operand_count && !asks(&reply, "play"))
        return usage_error(invocation, "'%.40s' was not expected here; an answer follows --play",
                           invocation->operands[0]);
    if (asks(&reply, "board") && !invocation->visit) {
        report("the board is on a host: try `ssh cube@host daily --board`, or see `man cube-host`");
        return EXIT_FAILED;
    }
    if (date && !day_parse(date, &request.day, &error))
        return usage_error(invocation, "%s", error.message);
    if (!daily_exists(request.day, reply.calendar, &error))
        return report_error(&error, NULL);
    request.minimum = (int)minimum;
    if (wants_full_screen(invocation, text_options))
        return session_run(invocation, &daily_screen, &request);
    reply.revealed = (int)(asks(&reply, "answer") || hint > minimum ? minimum : hint);
    reply.cube = puzzle_create(PUZZLE_3X3);
    Alg answer = {0};
    int status =
        read_answer(&reply, &answer) ? answer_in_text(&reply, request, &answer) : EXIT_FAILED;
    alg_free(&answer);
    free(reply.cube);
    return status;
}

const Command daily_command = {
    .name = "daily",
    .rank = 20,
    .operands = "[--play MOVES...]",
    .summary = "Today's cube: the same problem for everyone.",
    .details = "A 3x3 that is a proven number of moves from solved. A new one comes at midnight "
               "in Korea (15:00 UTC). On a terminal it opens in the game, unless an option asks "
               "for text.",
    .example = "cube daily --date 2026-01-01 --print",
    .options = {{"date", 0, "YYYY-MM-DD", "a past day's problem"},
                {"moves", 0, "N", "its minimum, from 1 to 12 (default 4)"},
                {"print", 0, NULL, "show the problem, with no spoiler"},
                {"play", 0, "MOVES", "judge an answer, and keep the result"},
                {"hint", 0, "K", "show the first K moves; they count as hints"},
                {"answer", 0, NULL, "show the solution; it counts as every hint"},
                {"share", 0, NULL, "print the result, to paste"},
                {"line", 0, NULL, "print one line, for a prompt or a login message"},
                {"stats", 0, NULL, "print the streaks and the spread of results"},
                {"race", 0, NULL, "the day's full scramble, against the clock and a ghost"},
                {"ghost", 0, "FILE", "a friend's shared race: a file, the text itself, or -"},
                {"board", 0, NULL, "on a host: who has solved it, best first"},
                {"json", 0, NULL, "print the problem and the result as JSON"}},
    .run = run,
};
