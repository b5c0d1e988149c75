#include "notation/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

Spelling spelling_of_family(const char *family, char mark, int amount)
{
    Spelling spelling = {.mark = mark, .amount = amount};
    memcpy(spelling.family, family, strnlen(family, sizeof spelling.family - 1));
    return spelling;
}

Spelling spelling_of_layers(const char *family, int first, int last, int amount)
{
    Spelling spelling = spelling_of_family(family, first < last ? 'w' : 0, amount);
    if (first > 0 && first < last)
        spelling.from = first + 1;
    if (first > 0 || last > 1)
        spelling.to = last + 1;
    return spelling;
}

Spelling spelling_by_face(const Puzzle *puzzle, Move move)
{
    const Axis *axis = &puzzle->axes[move.axis];
    bool is_far = move.first > 0 && move.last == axis->layer_count - 1;
    int face = puzzle_face_toward(puzzle, vec3_scale(axis->direction, is_far ? -1 : 1));
    Spelling spelling =
        spelling_of_family(puzzle->faces[face].symbol, 0, is_far ? -move.amount : move.amount);
    if (move_is_rotation(puzzle, move))
        spelling.mark = 'v';
    else if (move.first < move.last)
        for (char *letter = spelling.family; *letter; letter++)
            *letter = (char)tolower(*letter);
    else if (move.first > 0 && !is_far)
        spelling.to = move.first + 1;
    return spelling;
}

int spelling_face(const Puzzle *puzzle, Spelling spelling)
{
    for (int face = 0; face < puzzle->face_count; face++)
        if (strcasecmp(puzzle->faces[face].symbol, spelling.family) == 0)
            return face;
    return -1;
}

bool spelling_move_of_face(const Puzzle *puzzle, int face, Spelling spelling, Move *move,
                           Error *error)
{
    if (islower(spelling.family[0]) && !spelling.mark)
        spelling.mark = 'w';
    if (!spelling_layers(puzzle, spelling, spelling.mark == 'w' ? 2 : 1, move, error))
        return false;
    *move = move_of_face(puzzle, face, move->first, move->last, spelling.amount);
    return true;
}

bool spelling_layers(const Puzzle *puzzle, Spelling spelling, int depth, Move *move, Error *error)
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
