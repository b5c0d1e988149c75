#include "modes/race/ghost.h"

#include "modes/daily/problem.h"
#include "notation/notation.h"
#include "search/random_state.h"

#include <stdio.h>
#include <string.h>

State race_position(const Puzzle *cube, Day day)
{
    /* No daily problem has a minimum of 0, so the race shares its numbers with none of them. */
    Random random = daily_random(day, 0);
    return random_state(cube, &random);
}

GhostName ghost_name(const char *text)
{
    Text safe = {0};
    text_add_safe(&safe, text + strspn(text, " "));
    while (safe.length > MAX_GHOST_NAME || (safe.length > 0 && safe.bytes[safe.length - 1] == ' '))
        text_drop_last_character(&safe);
    GhostName name;
    snprintf(name.text, sizeof name.text, "%s", text_string(&safe));
    text_free(&safe);
    return name;
}

bool ghost_ends_solved(const Puzzle *cube, const Ghost *ghost)
{
    State state = ghost->start;
    alg_apply(cube, &ghost->moves.alg, &state);
    return ghost_exists(ghost) && state_is_solved(cube, &state);
}

bool ghost_read_record(const Puzzle *cube, const Record *record, Ghost *ghost)
{
    Alg scramble = {0};
    Error error;
    bool read = alg_parse(cube, record->scramble, &scramble, &error) &&
                timed_moves_parse(cube, record->moves, &ghost->moves, &error);
    ghost->start = alg_state(cube, &scramble);
    alg_free(&scramble);
    read = read && ghost->moves.alg.count <= MAX_GHOST_MOVES && ghost_ends_solved(cube, ghost);
    if (!read)
        timed_moves_free(&ghost->moves);
    return read;
}

Result ghost_time(const Ghost *ghost)
{
    return result_of(ghost->moves.times[ghost->moves.alg.count - 1], PENALTY_NONE);
}

bool ghost_equal(const Ghost *a, const Ghost *b)
{
    return ghost_exists(a) && a->moves.alg.count == b->moves.alg.count && a->origin == b->origin &&
           a->day == b->day && ghost_time(a) == ghost_time(b) &&
           strcmp(a->name.text, b->name.text) == 0;
}

const char *ghost_owner(const Ghost *ghost)
{
    if (ghost->origin == GHOST_OWN || ghost->origin == GHOST_OWN_BEST)
        return ghost->origin == GHOST_OWN ? "You" : "Your best";
    return *ghost->name.text ? ghost->name.text : "A friend";
}

Ghost ghost_copy(const Ghost *ghost)
{
    Ghost copy = *ghost;
    copy.moves = timed_moves_copy(&ghost->moves);
    return copy;
}

void ghost_free(Ghost *ghost)
{
    timed_moves_free(&ghost->moves);
    *ghost = (Ghost){0};
}
