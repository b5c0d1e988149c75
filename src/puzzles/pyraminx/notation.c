/* Moves on the pyraminx: U for a corner of two layers, u for its tip, and Uv for the whole puzzle.
 */
#include "notation/spelling.h"
#include "puzzles/pyraminx/pyraminx.h"

#include <ctype.h>

static Spelling spell_on_pyramid(const Puzzle *puzzle, Move move)
{
    const char *corner = puzzle->axes[move.axis].symbol;
    if (move.first > 0)
        return spelling_of_layers(corner, move.first, move.last, move.amount);
    return (Spelling){.family = {(char)(move.last == TIP_LAYER ? tolower(*corner) : *corner)},
                      .mark = move_is_rotation(puzzle, move) ? 'v' : 0,
                      .amount = move.amount};
}

static bool read_on_pyramid(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        if (puzzle->axes[axis].symbol[0] != toupper(spelling.family[0]))
            continue;
        if (spelling.mark == 'w' && !spelling.to)
            return FAIL(error, "the pyraminx has no wide turns: %c takes two layers already",
                        puzzle->axes[axis].symbol[0]);
        *move = move_rotation(puzzle, axis, spelling.amount);
        return spelling_layers(puzzle, spelling, islower(spelling.family[0]) ? 1 : 2, move, error);
    }
    return FAIL(error, "%c is no move here: the pyraminx turns U, L, R and B, and tips u, l, r, b",
                spelling.family[0]);
}

/* Twizzle has no name for the base, so that is the whole puzzle with the rest turned back. */
static bool spell_for_twizzle(const Puzzle *puzzle, Move move, Text *text)
{
    if (move.first == TIP_LAYER)
        return false;
    int corner = (unsigned char)puzzle->axes[move.axis].symbol[0];
    const char *forth = move_steps(puzzle, move) == 1 ? "" : "'", *back = *forth ? "" : "'";
    if (move.last == CENTRE_LAYER)
        text_printf(text, "2%c%s", tolower(corner), forth);
    else
        text_printf(text, "%cv%s %c%s", corner, forth,
                    move.first == BASE_LAYER ? corner : tolower(corner), back);
    return true;
}

const Notation pyraminx_notation = {
    .spell = spell_on_pyramid, .read = read_on_pyramid, .spell_for_twizzle = spell_for_twizzle};
