/* Moves on the megaminx: Twizzle's names for the faces, and the R++ and D-- of scrambles. */
#include "notation/spelling.h"
#include "puzzles/megaminx/megaminx.h"

#include <stdlib.h>
#include <string.h>

/* A move with signs turns all but one face, a fifth for each sign. */
static const struct {
    const char *family;
    int held;
} signed_moves[] = {{"R", MINX_L}, {"D", MINX_U}};

enum { SIGNED_MOVES = 2 };

static Spelling spell(const Puzzle *puzzle, Move move)
{
    /* Twizzle has no name with a single sign. */
    for (int i = 0; i < SIGNED_MOVES && abs(move.amount) == 2; i++)
        if (move_same_layers(move, megaminx_turn_all_but(puzzle, signed_moves[i].held, 1)))
            return spelling_of_family(signed_moves[i].family, '+', -move.amount);
    if (move_is_rotation(puzzle, move) && move.axis == puzzle->upright_axis)
        return spelling_of_family("y", 0, move.amount);
    return spelling_by_face(puzzle, move);
}

static bool read_signs(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    for (int i = 0; i < SIGNED_MOVES && !spelling.to; i++)
        if (strcmp(spelling.family, signed_moves[i].family) == 0) {
            *move = megaminx_turn_all_but(puzzle, signed_moves[i].held, spelling.amount);
            return true;
        }
    return FAIL(error, "only R and D take signs, as in R++ and D--");
}

static bool read_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    if (spelling.mark == '+')
        return read_signs(puzzle, spelling, move, error);
    if (strchr("yY", spelling.family[0]) && !spelling.mark && !spelling.to) {
        *move = move_rotation(puzzle, puzzle->upright_axis, spelling.amount);
        return true;
    }
    int face = spelling_face(puzzle, spelling);
    if (face < 0)
        return FAIL(error,
                    "%s is no move here: the megaminx turns U, F, R, BR, BL, L, FR, FL, DR, DL, B "
                    "and D, and rotates with y or as in Rv",
                    spelling.family);
    return spelling_move_of_face(puzzle, face, spelling, move, error);
}

static const char *const long_families[] = {"BR", "BL", "FR", "FL", "DR", "DL", "br",
                                            "bl", "fr", "fl", "dr", "dl", NULL};

const Notation megaminx_notation = {
    .spell = spell, .read = read_move, .long_families = long_families, .has_signs = true};
