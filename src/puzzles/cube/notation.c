/* Moves on a cube, as the WCA and cubers write them. */
#include "notation/spelling.h"
#include "puzzles/cube/cube.h"

#include <ctype.h>
#include <string.h>

/* Each by axis. A slice or a rotation turns the way of the face that it follows. */
static const char SLICES[] = "MES", ROTATIONS[] = "xyz";
static const int NEAR_FACES[] = {FACE_R, FACE_U, FACE_F}, FAR_FACES[] = {FACE_L, FACE_D, FACE_B};
static const int SLICE_FOLLOWS[] = {FACE_L, FACE_D, FACE_F};

/* The middle layer, or the middle two of an even cube. */
static Move middle_slice(const Puzzle *puzzle, int axis, int steps)
{
    int size = puzzle->layer_count;
    return move_of_face(puzzle, SLICE_FOLLOWS[axis], (size - 1) / 2, size / 2, steps);
}

static Spelling spell_on_cube(const Puzzle *puzzle, Move move)
{
    int far = puzzle->layer_count - 1;
    Move slice = middle_slice(puzzle, move.axis, 1);
    if (move_is_rotation(puzzle, move))
        return (Spelling){.family = {ROTATIONS[move.axis]}, .amount = move.amount};
    /* Texts disagree on what M is on an even cube, so there it is spelt out. */
    if (move_same_layers(move, slice) && move.first == move.last)
        return (Spelling){.family = {SLICES[move.axis]}, .amount = move.amount * slice.amount};
    if (move.first <= far - move.last)
        return spelling_of_layers(puzzle->faces[NEAR_FACES[move.axis]].symbol, move.first,
                                  move.last, move.amount);
    return spelling_of_layers(puzzle->faces[FAR_FACES[move.axis]].symbol, far - move.last,
                              far - move.first, -move.amount);
}

static bool read_slice_or_rotation(const Puzzle *puzzle, Spelling spelling, Move *move,
                                   Error *error)
{
    const char *rotation = strchr(ROTATIONS, tolower(spelling.family[0]));
    const char *slice = strchr(SLICES, toupper(spelling.family[0]));
    if (!rotation && !slice)
        return FAIL(error, "%c is no move; a cube turns U, D, L, R, F, B, M, E, S, x, y and z",
                    spelling.family[0]);
    if (spelling.to || spelling.mark)
        return FAIL(error, "%c takes no layer number and no w", spelling.family[0]);
    if (slice && puzzle->layer_count == 2)
        return FAIL(error, "a %s has no middle slice", puzzle->name);
    *move = rotation ? move_rotation(puzzle, (int)(rotation - ROTATIONS), spelling.amount)
                     : middle_slice(puzzle, (int)(slice - SLICES), spelling.amount);
    return true;
}

static bool read_on_cube(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    int face = spelling_face(puzzle, spelling);
    return face >= 0 ? spelling_move_of_face(puzzle, face, spelling, move, error)
                     : read_slice_or_rotation(puzzle, spelling, move, error);
}

const Notation cube_notation = {
    .spell = spell_on_cube, .read = read_on_cube, .numbered_families = "URFDLBurfdlb"};
