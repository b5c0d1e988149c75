#include "notation/spelling.h"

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

static Spelling spell_layers(char letter, int first, int last, int amount)
{
    if (first == last)
        return (Spelling){0, first ? first + 1 : 0, letter, 0, amount};
    if (first == 0)
        return (Spelling){0, last > 1 ? last + 1 : 0, letter, 'w', amount};
    return (Spelling){first + 1, last + 1, letter, 'w', amount};
}

static Spelling spell_on_cube(const Puzzle *puzzle, Move move)
{
    int far = puzzle->layer_count - 1;
    Move slice = middle_slice(puzzle, move.axis, 1);
    if (move_is_rotation(puzzle, move))
        return (Spelling){.letter = ROTATIONS[move.axis], .amount = move.amount};
    /* Texts disagree on what M is on an even cube, so there it is spelt out. */
    if (move_same_layers(move, slice) && move.first == move.last)
        return (Spelling){.letter = SLICES[move.axis], .amount = move.amount * slice.amount};
    if (move.first <= far - move.last)
        return spell_layers(puzzle->faces[NEAR_FACES[move.axis]].letter, move.first, move.last,
                            move.amount);
    return spell_layers(puzzle->faces[FAR_FACES[move.axis]].letter, far - move.last,
                        far - move.first, -move.amount);
}

static Spelling spell_on_pyramid(const Puzzle *puzzle, Move move)
{
    char letter = puzzle->axes[move.axis].symbol[0];
    if (move.first > 0)
        return spell_layers(letter, move.first, move.last, move.amount);
    return (Spelling){.letter = move.last == 0 ? (char)tolower(letter) : letter,
                      .mark = move_is_rotation(puzzle, move) ? 'v' : 0,
                      .amount = move.amount};
}

Spelling spelling_of(const Puzzle *puzzle, Move move)
{
    move = move_with_amount(puzzle, move, move.amount);
    return (puzzle->shape == SHAPE_CUBE ? spell_on_cube : spell_on_pyramid)(puzzle, move);
}

/* Sets the layers, counted from the letter's side. `depth` is how many the bare letter takes. */
static bool read_layers(const Puzzle *puzzle, Spelling spelling, int depth, Move *move,
                        Error *error)
{
    static const char *const words[] = {"two", "three", "four", "five", "six", "seven"};
    int from = 1, to = spelling.mark == 'v' ? puzzle->layer_count : depth;
    if (spelling.to) {
        to = spelling.to;
        from = spelling.from ? spelling.from : spelling.mark == 'w' ? 1 : to;
    }
    if (to > puzzle->layer_count)
        return FAIL(error, "a %s has %s layers", puzzle->name, words[puzzle->layer_count - 2]);
    if (from > to)
        return FAIL(error, "a range of layers goes from the outside in, as in 2-3Rw");
    if (spelling.to && spelling.mark == 'v')
        return FAIL(error, "a rotation takes every layer, so no number comes before it");
    move->first = (uint8_t)(from - 1);
    move->last = (uint8_t)(to - 1);
    return true;
}

static bool read_slice_or_rotation(const Puzzle *puzzle, Spelling spelling, Move *move,
                                   Error *error)
{
    const char *rotation = strchr(ROTATIONS, tolower(spelling.letter));
    const char *slice = strchr(SLICES, toupper(spelling.letter));
    if (!rotation && !slice)
        return FAIL(error, "%c is no move; a cube turns U, D, L, R, F, B, M, E, S, x, y and z",
                    spelling.letter);
    if (spelling.to || spelling.mark)
        return FAIL(error, "%c takes no layer number and no w", spelling.letter);
    if (slice && puzzle->layer_count == 2)
        return FAIL(error, "a %s has no middle slice", puzzle->name);
    *move = rotation ? move_rotation(puzzle, (int)(rotation - ROTATIONS), spelling.amount)
                     : middle_slice(puzzle, (int)(slice - SLICES), spelling.amount);
    return true;
}

static bool read_on_cube(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    for (int face = 0; face < puzzle->face_count; face++) {
        if (puzzle->faces[face].letter != toupper(spelling.letter))
            continue;
        if (islower(spelling.letter) && !spelling.mark)
            spelling.mark = 'w';
        if (!read_layers(puzzle, spelling, spelling.mark ? 2 : 1, move, error))
            return false;
        *move = move_of_face(puzzle, face, move->first, move->last, spelling.amount);
        return true;
    }
    return read_slice_or_rotation(puzzle, spelling, move, error);
}

static bool read_on_pyramid(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        if (puzzle->axes[axis].symbol[0] != toupper(spelling.letter))
            continue;
        if (spelling.mark == 'w' && !spelling.to)
            return FAIL(error, "the pyraminx has no wide turns: %c takes two layers already",
                        puzzle->axes[axis].symbol[0]);
        *move = move_rotation(puzzle, axis, spelling.amount);
        return read_layers(puzzle, spelling, islower(spelling.letter) ? 1 : 2, move, error);
    }
    return FAIL(error, "%c is no move here: the pyraminx turns U, L, R and B, and tips u, l, r, b",
                spelling.letter);
}

bool spelling_move(const Puzzle *puzzle, Spelling spelling, Move *move, Error *error)
{
    return (puzzle->shape == SHAPE_CUBE ? read_on_cube : read_on_pyramid)(puzzle, spelling, move,
                                                                          error);
}
