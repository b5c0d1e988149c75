#include "puzzles/mechanism.h"

#include "base/utf8.h"
#include "notation/notation.h"

#include <stdio.h>
#include <string.h>

bool mechanism_read_position(const Puzzle *puzzle, const char *typed, bool is_state, State *state,
                             Error *error)
{
    if (strlen(typed) > MAX_ALG_BYTES)
        return FAIL(error, "a position is at most 1 MB of text");
    const Mechanism *mechanism = puzzle->type->mechanism;
    Text moves = {0}, read = {0};
    bool valid = is_state ? mechanism->read_state(typed, &read, error)
                          : mechanism->read_moves(typed, &moves, &read, error);
    *state = (State){{0}};
    snprintf(state->text, sizeof state->text, "%s", text_string(&read));
    text_free(&moves);
    text_free(&read);
    return valid;
}

bool mechanism_is_solved(const Puzzle *puzzle, const State *state)
{
    State solved;
    return mechanism_read_position(puzzle, "", false, &solved, &(Error){0}) &&
           strcmp(state->text, solved.text) == 0;
}

bool mechanism_refuse(const PuzzleType *type, Error *error)
{
    return FAIL(error, "the %s can only be timed, scrambled, shown and solved", type->names[0]);
}

const char *skip_between_moves(const char *text, const char *cursor)
{
    for (bool after_blank = cursor == text;;) {
        const char *next = cursor;
        uint32_t character = utf8_next(&next);
        if (after_blank && character == '/' && *next == '/')
            next += strcspn(next, "\r\n");
        else if (!is_blank(character) && character != '.' && character != '`')
            return cursor; /* csTimer marks a slash with backticks in some drills. */
        after_blank = is_blank(character);
        cursor = next;
    }
}

int read_sign(const char **cursor)
{
    const char *next = *cursor;
    uint32_t character = utf8_next(&next);
    bool minus = character == '-' || character == U'−' || character == U'–' || character == U'‑';
    if (!minus && character != '+')
        return 0;
    *cursor = next;
    return minus ? -1 : 1;
}
