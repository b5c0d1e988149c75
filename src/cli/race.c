#include "cli/race.h"

#include "cli/problem_text.h"
#include "cli/report.h"
#include "cli/session.h"
#include "modes/race/ghost_text.h"
#include "modes/race/race_file.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/store.h"
#include "puzzles/list.h"
#include "ui/screens/race/race_screen.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The option has the text itself, which a shell may have split into words, or names a file. */
static bool read_ghost_text(const Invocation *invocation, Text *text, Error *error)
{
    const char *value = option_value(invocation, "ghost");
    text_add(text, value);
    operands_join(invocation, text);
    if (invocation->operand_count > 0 || (ghost_is_in(value) && access(value, F_OK) != 0))
        return true;
    Text file = {0};
    bool read = file_read(value, MAX_GHOST_TEXT, &file, error);
    /* A file saved as UTF-16 has the same letters with NULs between them. */
    text_clear(text);
    for (size_t i = 0; i < file.length; i++)
        if (file.bytes[i])
            text_add_bytes(text, &file.bytes[i], 1);
    text_free(&file);
    return read;
}

static json_t *json_time(Result time)
{
    return time < RESULT_DNF ? json_integer(time) : json_null();
}

static void add_json(const RaceDay *race, const Text *share, Text *out)
{
    const Ghost *practice = race_day_own_ghost(race, true);
    json_t *ghosts = json_array();
    for (const Ghost *ghost = race->ghosts; ghost < race->ghosts + race->ghost_count; ghost++)
        if (ghost->origin == GHOST_SHARED)
            json_array_append_new(ghosts, json_pack("{sssosb}", "name", ghost->name.text, "time",
                                                    json_time(ghost_time(ghost)), "practice",
                                                    ghost->is_practice));
    const char *status = race->ranked == RESULT_NONE  ? "open"
                         : race->ranked == RESULT_DNF ? "dnf"
                                                      : "finished";
    text_add_json(out, json_pack("{sisssssososs?so}", "number", daily_number(race->day), "date",
                                 day_name(race->day).text, "status", status, "time",
                                 json_time(race->ranked), "practice",
                                 json_time(practice ? ghost_time(practice) : RESULT_NONE), "share",
                                 share->length ? text_string(share) : NULL, "ghosts", ghosts));
    text_add(out, "\n");
}

/* Neither the position nor any move is printed: only an attempt shows those. */
static void add_summary(const RaceDay *race, Text *out)
{
    const Ghost *practice = race_day_own_ghost(race, true);
    text_printf(out, "Daily race #%d, %s: %s", daily_number(race->day), day_name(race->day).text,
                race->ranked == RESULT_NONE ? "no ranked attempt" : result_name(race->ranked).text);
    if (practice)
        text_printf(out, ", best practice %s", result_name(ghost_time(practice)).text);
    text_add(out, ".\n");
    for (size_t i = 0; i < race->ghost_count; i++) {
        const Ghost *ghost = &race->ghosts[i];
        if (ghost->origin == GHOST_SHARED)
            text_printf(out, "Ghost: %s, %s%s.\n", ghost_owner(ghost),
                        result_name(ghost_time(ghost)).text,
                        ghost->is_practice ? " (practice)" : "");
    }
}

static int answer_in_text(const Invocation *invocation, const Puzzle *cube, Day day)
{
    RaceDay race = {.day = day, .ranked = RESULT_NONE};
    Text share = {0}, out = {0};
    Error error;
    bool done = race_file_read(state_store(), cube, &race, &error);
    const Ghost *own = race_day_ghost_to_share(&race);
    if (own) {
        Ghost named = *own;
        named.name = race.name;
        ghost_share(cube, &named, &share);
    }
    if (done && option_value(invocation, "json"))
        add_json(&race, &share, &out);
    else if (done && !option_value(invocation, "share"))
        add_summary(&race, &out);
    else if (done && own)
        text_printf(&out, "%s\n", text_string(&share));
    else if (done)
        done = FAIL(&error, "you have not finished race #%d; run cube daily --race in a terminal",
                    daily_number(day));
    print_text(&out);
    text_free(&share);
    race_day_free(&race);
    return done ? EXIT_DONE : report_error(&error, NULL);
}

static int open_or_answer(const Invocation *invocation, const Puzzle *cube, RaceRequest request)
{
    static const char *const text_options[] = {"share", "json", "line", NULL};
    Ghost ghost = {0};
    Error error;
    bool is_fine = !request.ghost || ghost_decode(cube, request.ghost, &ghost, &error);
    if (is_fine && request.ghost) {
        if (option_value(invocation, "date") && ghost.day != request.day)
            is_fine = FAIL(&error, "that ghost is of the race of %s", day_name(ghost.day).text);
        request.day = ghost.day;
    }
    is_fine = is_fine && daily_exists(request.day, clock_calendar(), &error);
    bool opens = wants_full_screen(invocation, text_options) &&
                 !(request.ghost && strcmp(option_value(invocation, "ghost"), "-") == 0);
    if (is_fine && request.ghost && !opens)
        is_fine = race_file_keep(state_store(), cube, &ghost, ghost_time(&ghost), &error);
    ghost_free(&ghost);
    if (!is_fine)
        return report_error(&error, NULL);
    return opens ? session_run(invocation, &race_screen, &request)
                 : answer_in_text(invocation, cube, request.day);
}

int race_command_run(const Invocation *invocation)
{
    static const char *const for_problems[] = {"moves",  "print", "play",  "hint",
                                               "answer", "stats", "board", NULL};
    RaceRequest request = {daily_day(clock_calendar()), NULL};
    const char *date = option_value(invocation, "date");
    Error error;
    for (const char *const *option = for_problems; *option; option++)
        if (option_value(invocation, *option))
            return usage_error(
                invocation,
                "--%s is for the daily problem; the race is seen and solved only in the game",
                *option);
    if (invocation->operand_count && !option_value(invocation, "ghost"))
        return usage_error(invocation,
                           "'%.40s' was not expected here; a friend's race follows --ghost",
                           invocation->operands[0]);
    if (date && !day_parse(date, &request.day, &error))
        return usage_error(invocation, "%s", error.message);
    Text ghost = {0};
    Puzzle *cube = puzzle_create(PUZZLE_3X3);
    bool is_read =
        !option_value(invocation, "ghost") || read_ghost_text(invocation, &ghost, &error);
    request.ghost = option_value(invocation, "ghost") ? text_string(&ghost) : NULL;
    int status = is_read ? open_or_answer(invocation, cube, request) : report_error(&error, NULL);
    free(cube);
    text_free(&ghost);
    return status;
}
