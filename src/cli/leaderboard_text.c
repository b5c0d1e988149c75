#include "cli/leaderboard_text.h"

#include "base/number.h"
#include "cli/report.h"
#include "modes/daily/leaderboard.h"
#include "modes/race/rivals.h"
#include "os/store.h"

static void add_json(const Leaderboard *board, Day day, int minimum, Text *text)
{
    for (size_t i = 0; i < board->count; i++) {
        const Standing *standing = &board->standings[i];
        const char *solution = leaderboard_solution(board, standing);
        text_add_json(text,
                      json_pack("{sisssisisisisbsbss?sisssi}", "rank", standing->rank, "name",
                                standing->name.text, "record", standing->record, "hints",
                                standing->hints, "turns", standing->turns, "streak",
                                standing->streak, "on_the_day", standing->streak > 0, "you",
                                standing->is_own, "solution", *solution ? solution : NULL, "number",
                                daily_number(day), "date", day_name(day).text, "minimum", minimum));
        text_add(text, "\n");
    }
}

static void add_table(const Leaderboard *board, Day day, int minimum, Text *text)
{
    text_printf(text, "The board of #%d, %s. Minimum: %d move%s.\n", daily_number(day),
                day_name(day).text, minimum, plural(minimum));
    if (board->count == 0) {
        text_add(text, "Nobody has solved it yet.\n");
        return;
    }
    text_printf(text, "  Rank  %-*s  Moves  Hints  Turns  Streak%s\n", LONGEST_NAME, "Name",
                board->shows_solutions ? "  Solution" : "");
    for (size_t i = 0; i < board->count; i++) {
        const Standing *standing = &board->standings[i];
        const char *solution = leaderboard_solution(board, standing);
        text_printf(text, "%c%5d  %-*s %6d %6d %6d  ", standing->is_own ? '>' : ' ', standing->rank,
                    LONGEST_NAME, standing->name.text, standing->record, standing->hints,
                    standing->turns);
        if (standing->streak)
            text_printf(text, "%6d", standing->streak);
        else
            text_printf(text, "%6s", "late");
        text_printf(text, "%s%s\n", *solution ? "  " : "", solution);
    }
    if (!board->shows_solutions)
        text_add(text, "You see their solutions once you have solved it.\n");
}

static void add_race(const RaceStandings *race, Text *text)
{
    if (race->count > 0)
        text_printf(text, "\nThe race: %d finished.\n", race->count);
    for (int i = 0; i < min_int(race->count, MOST_STANDINGS); i++)
        text_printf(text, "%c%5d  %-*s %9s\n", race->fastest[i].is_own ? '>' : ' ', i + 1,
                    LONGEST_NAME, race->fastest[i].name.text,
                    result_name(race->fastest[i].time).text);
}

bool leaderboard_add_text(const Invocation *invocation, Day day, int minimum, Text *text)
{
    Leaderboard board = {0};
    RaceStandings race = {0};
    Error error;
    bool read = leaderboard_read(&board, invocation->visit, state_store(), day, minimum, &error) &&
                rivals_read_standings(invocation->visit, day, &race, &error);
    if (!read) {
        report("the board cannot be read: %s", error.message);
    } else if (option_value(invocation, "json")) {
        add_json(&board, day, minimum, text);
    } else {
        add_table(&board, day, minimum, text);
        add_race(&race, text);
    }
    leaderboard_free(&board);
    return read;
}
