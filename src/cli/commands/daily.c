#include "base/number.h"
#include "cli/json.h"
#include "cli/problem_text.h"
#include "cli/report.h"
#include "cli/session.h"
#include "modes/daily/habit.h"
#include "notation/notation.h"
#include "os/clock.h"
#include "os/store.h"
#include "ui/screens/daily/screens.h"

#include <stdlib.h>

/* One call of the command without the full screen. */
typedef struct {
    const Invocation *invocation;
    Milliseconds calendar;
    Puzzle *cube;
    Diary diary;
    DailyResult *result;
    Quest quest;
    int revealed; /* The moves of the solution that are asked for. */
    Text out;
} Visit;

static bool asks(const Visit *visit, const char *option)
{
    return option_value(visit->invocation, option) != NULL;
}

static Habit habit_now(const Visit *visit)
{
    return habit_of(&visit->diary, daily_day(visit->calendar));
}

static void add_json(Visit *visit)
{
    const DailyResult *result = visit->result;
    Problem *problem = &visit->quest.problem;
    Alg revealed = problem_solution(problem, visit->revealed);
    json_t *object =
        json_pack("{sisssisosbsosisisi}", "number", daily_number(result->day), "date",
                  day_name(result->day).text, "minimum", result->minimum, "state",
                  json_state(visit->cube, &problem->start), "solved", result->record > 0, "record",
                  result->record ? json_integer(result->record) : json_null(), "hints",
                  result->hints, "streak", habit_now(visit).streak, "turns", result->turns);
    if (asks(visit, "answer") || asks(visit, "hint"))
        json_object_set_new(object, asks(visit, "answer") ? "solution" : "hint",
                            json_moves(visit->cube, &revealed));
    if (asks(visit, "stats")) {
        Habit habit = habit_now(visit);
        json_t *spread = json_object();
        for (int band = 0; band < SPREAD_BANDS; band++)
            json_object_set_new(spread, spread_band_name(band), json_integer(habit.spread[band]));
        json_object_set_new(object, "longest_streak", json_integer(habit.longest_streak));
        json_object_set_new(object, "spread", spread);
    }
    text_add_json(&visit->out, object);
    text_add(&visit->out, "\n");
}

static void add_problem(Visit *visit)
{
    const DailyResult *result = visit->result;
    text_printf(&visit->out, "Today's cube #%d, %s. Minimum: %d move%s.\n\n",
                daily_number(result->day), day_name(result->day).text, result->minimum,
                plural(result->minimum));
    problem_add_picture(visit->invocation, visit->cube, &visit->quest.problem, &visit->out);
    if (result->record)
        text_printf(&visit->out, "\nYour record is %d.\n", result->record);
}

static void add_verdict(Visit *visit)
{
    size_t moves = visit->quest.line.count;
    const DailyResult *result = visit->result;
    text_printf(&visit->out, "Solved in %zu move%s", moves, plural((int64_t)moves));
    if (moves == (size_t)result->minimum)
        text_add(&visit->out, ": the minimum!\n");
    else
        text_printf(&visit->out, ". The minimum is %d, and your record %d.\n", result->minimum,
                    result->record);
}

static void add_line(Visit *visit)
{
    const DailyResult *result = visit->result;
    text_printf(&visit->out, "cube #%d: ", daily_number(result->day));
    if (result->record)
        text_printf(&visit->out, "solved in %d", result->record);
    else
        text_add(&visit->out, "still open");
    text_printf(&visit->out, ", streak %d, next in ", habit_now(visit).streak);
    daily_describe_wait(visit->calendar, &visit->out);
    text_add(&visit->out, "\n");
}

static void add_stats(Visit *visit)
{
    Habit habit = habit_now(visit);
    text_printf(&visit->out, "Streak %d, longest %d. Of %d problem%s solved:\n", habit.streak,
                habit.longest_streak, habit.solved, plural(habit.solved));
    for (int band = 0; band < SPREAD_BANDS; band++)
        text_printf(&visit->out, "  %-9s %d\n", spread_band_name(band), habit.spread[band]);
}

static void add_texts(Visit *visit)
{
    Text *out = &visit->out;
    if (asks(visit, "print"))
        add_problem(visit);
    if (asks(visit, "hint") || asks(visit, "answer")) {
        Alg moves = problem_solution(&visit->quest.problem, visit->revealed);
        alg_format(visit->cube, &moves, out);
        text_add(out, "\n");
    }
    if (asks(visit, "play") && quest_is_solved(&visit->quest))
        add_verdict(visit);
    if (asks(visit, "share")) {
        daily_result_share(visit->result, habit_now(visit).streak, out);
        text_add(out, "\n");
    }
    if (asks(visit, "line"))
        add_line(visit);
    if (asks(visit, "stats"))
        add_stats(visit);
    if (out->length == 0 && !asks(visit, "play"))
        add_problem(visit);
}

/* Plays the answer, counts the hints, and keeps what those change. */
static bool take_part(Visit *visit, const Alg *answer, Error *error)
{
    Quest *quest = &visit->quest;
    daily_result_resume(visit->result, quest);
    quest->hints = max_int(quest->hints, visit->revealed);
    for (size_t i = 0; i < answer->count; i++)
        quest_turn(quest, answer->moves[i]);
    int turns_before = visit->result->turns;
    bool on_the_day = visit->result->day == daily_day(visit->calendar);
    if (!daily_result_update(visit->result, quest, on_the_day) &&
        visit->result->turns == turns_before)
        return true;
    Text line = {0};
    daily_result_format(visit->result, &line);
    bool kept = diary_append(state_store(), &line, error);
    text_free(&line);
    return kept;
}

static int answer_in_text(Visit *visit, DailyRequest request, const Alg *answer)
{
    int status = EXIT_DONE;
    Error error;
    /* The problem can be shown and judged without the past. Keeping it fails in its turn. */
    if (!diary_read(&visit->diary, state_store(), &error))
        report("past results cannot be read: %s", error.message);
    visit->result = diary_entry(&visit->diary, request.day, request.minimum);
    Random random = daily_random(request.day, request.minimum);
    Problem problem = problem_draw(visit->cube, &random, request.minimum);
    quest_start(&visit->quest, visit->cube, &problem);
    bool kept = take_part(visit, answer, &error);
    (asks(visit, "json") ? add_json : add_texts)(visit);
    print_text(&visit->out);
    if (!kept) {
        report("the result is not kept: %s", error.message);
        status = EXIT_FAILED;
    }
    if (asks(visit, "play") && !quest_is_solved(&visit->quest)) {
        report("those moves do not solve #%d; --print shows it, and --hint 1 the first move",
               daily_number(request.day));
        status = EXIT_FAILED;
    }
    quest_free(&visit->quest);
    diary_free(&visit->diary);
    return status;
}

/* False, after a message, where there is one and it is not moves. */
static bool read_answer(const Visit *visit, Alg *answer)
{
    Text moves = {0};
    Error error;
    bool read = !asks(visit, "play") || option_text(visit->invocation, "play", &moves, &error);
    operands_join(visit->invocation, &moves);
    read = read && alg_parse(visit->cube, text_string(&moves), answer, &error);
    if (!read)
        report_error(&error, text_string(&moves));
    text_free(&moves);
    return read;
}

static int run(const Invocation *invocation)
{
    static const char *const text_options[] = {"print", "play", "hint",  "answer", "share",
                                               "json",  "line", "stats", NULL};
    Visit visit = {.invocation = invocation, .calendar = clock_calendar()};
    DailyRequest request = {daily_day(visit.calendar), CLASSIC_MINIMUM};
    int64_t minimum = CLASSIC_MINIMUM, hint = 0;
    const char *date = option_value(invocation, "date");
    Error error;
    if (!option_number(invocation, "moves", 1, LARGEST_MINIMUM, &minimum) ||
        !option_number(invocation, "hint", 0, INT32_MAX, &hint))
        return EXIT_USAGE;
    if (invocation->operand_count && !asks(&visit, "play"))
        return usage_error(invocation, "'%.40s' was not expected here; an answer follows --play",
                           invocation->operands[0]);
    if (date && !day_parse(date, &request.day, &error))
        return usage_error(invocation, "%s", error.message);
    if (!daily_exists(request.day, visit.calendar, &error))
        return report_error(&error, NULL);
    request.minimum = (int)minimum;
    if (wants_full_screen(invocation, text_options))
        return session_run(invocation, &daily_screen, &request);
    visit.revealed = (int)(asks(&visit, "answer") || hint > minimum ? minimum : hint);
    visit.cube = puzzle_create(PUZZLE_3X3);
    Alg answer = {0};
    int status =
        read_answer(&visit, &answer) ? answer_in_text(&visit, request, &answer) : EXIT_FAILED;
    alg_free(&answer);
    free(visit.cube);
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
                {"json", 0, NULL, "print the problem and the result as JSON"}},
    .run = run,
};
