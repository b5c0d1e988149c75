/* Moves on the skewb. A move turns the half round a corner. Competitions name four corners: R, U, L
 * and B. The four opposite them have the names that Twizzle gives them. */
#include "notation/spelling.h"
#include "puzzles/skewb/skewb.h"

#include <ctype.h>
#include <string.h>

const char *const skewb_far_corners[] = {
    [SKEWB_AXIS_R] = "UL", [SKEWB_AXIS_U] = "D", [SKEWB_AXIS_L] = "UR", [SKEWB_AXIS_B] = "F"};

static Spelling spell(const Puzzle *puzzle, Move move)
{
    if (move.first > 0)
        return spelling_of_family(skewb_far_corners[move.axis], 0, -move.amount);
    return spelling_of_family(puzzle->axes[move.axis].symbol, move.last > 0 ? 'v' : 0, move.amount);
}

static bool read_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    if (spelling.to || spelling.mark == 'w')
        return FAIL(error,
                    "the skewb has no inner layers and no wide turns: each move turns one half");
    for (int axis = 0; axis < SKEWB_AXIS_X; axis++) {
        bool is_far = strcmp(spelling.family, skewb_far_corners[axis]) == 0;
        if (!is_far && strcmp(spelling.family, puzzle->axes[axis].symbol) != 0)
            continue;
        *move = move_rotation(puzzle, axis, is_far ? -spelling.amount : spelling.amount);
        if (!spelling.mark)
            move->first = move->last = is_far;
        return true;
    }
    for (int axis = SKEWB_AXIS_X; axis < puzzle->all_axis_count && !spelling.mark; axis++)
        if (tolower(spelling.family[0]) == puzzle->axes[axis].symbol[0]) {
            *move = move_rotation(puzzle, axis, spelling.amount);
            return true;
        }
    return FAIL(error,
                "%s is no move here: the skewb turns R, U, L and B, the corners UL, D, UR and F "
                "opposite them, and x, y and z",
                spelling.family);
}

const Notation skewb_notation = {
    .spell = spell, .read = read_move, .long_families = (const char *const[]){"UL", "UR", NULL}};
