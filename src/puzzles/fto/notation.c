/* Moves on the FTO, as Twizzle has them: the faces, and T for a quarter turn of the whole puzzle
 * round its front corner. TR and TL, for the two other corners on top, are our own. */
#include "notation/notation.h"
#include "notation/spelling.h"
#include "puzzles/fto/fto.h"

#include <string.h>

static const char *const corners[] = {
    [FTO_AXIS_T] = "T", [FTO_AXIS_TR] = "TR", [FTO_AXIS_TL] = "TL"};

static Spelling spell(const Puzzle *puzzle, Move move)
{
    return move.axis < FTO_AXIS_T ? spelling_by_face(puzzle, move)
                                  : spelling_of_family(corners[move.axis], 0, move.amount);
}

static bool read_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    int face = spelling_face(puzzle, spelling);
    if (face >= 0)
        return spelling_move_of_face(puzzle, face, spelling, move, error);
    for (int axis = FTO_AXIS_T; axis <= FTO_AXIS_TL; axis++)
        if (strcmp(spelling.family, corners[axis]) == 0) {
            *move = move_rotation(puzzle, axis, spelling.amount);
            return (!spelling.to && !spelling.mark) ||
                   FAIL(error, "%s rotates the whole puzzle, so it takes no layers", corners[axis]);
        }
    return FAIL(error,
                "%s is no move here: the FTO turns U, F, L, R, BL, BR, B and D, and rotates with T "
                "or as in Uv",
                spelling.family);
}

/* The corner is brought to the front for its turn. */
static bool spell_for_twizzle(const Puzzle *puzzle, Move move, Text *text)
{
    if (move.axis <= FTO_AXIS_T)
        return false;
    text_printf(text, move.axis == FTO_AXIS_TR ? "Uv %s Uv'" : "Uv' %s Uv",
                move_name(puzzle, move_rotation(puzzle, FTO_AXIS_T, move.amount)).text);
    return true;
}

static const char *const long_families[] = {"BR", "BL", "br", "bl", "TR", "TL", NULL};

const Notation fto_notation = {.spell = spell,
                               .read = read_move,
                               .long_families = long_families,
                               .spell_for_twizzle = spell_for_twizzle};
