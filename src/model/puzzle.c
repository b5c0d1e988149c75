#include "model/puzzle.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "model/shapes.h"

#include <ctype.h>
#include <strings.h>

static const struct {
    const char *names[4]; /* The first is the one that is printed. */
    void (*shape)(Puzzle *puzzle, int size);
    int size, face_count;
    const char *summary;
} catalogue[PUZZLE_KINDS] = {
    {{"2x2", "2", "222", "2x2x2"}, shape_cube, 2, 6, "The place to start."},
    {{"3x3", "3", "333", "3x3x3"}, shape_cube, 3, 6, "The classic, in seven steps."},
    {{"4x4", "4", "444", "4x4x4"}, shape_cube, 4, 6, "No fixed centres; two parities."},
    {{"5x5", "5", "555", "5x5x5"}, shape_cube, 5, 6, "Centres, edges, then a 3x3."},
    {{"6x6", "6", "666", "6x6x6"}, shape_cube, 6, 6, "The 4x4's ideas, at length."},
    {{"7x7", "7", "777", "7x7x7"}, shape_cube, 7, 6, "294 stickers: a whole evening."},
    {{"pyraminx", "pyramid", "pyra", "pyram"},
     shape_pyramid,
     3,
     4,
     "Turns in thirds; soon learnt."},
};

Puzzle *puzzle_create(PuzzleKind kind)
{
    Puzzle *puzzle = allocate(1, sizeof *puzzle);
    puzzle->kind = kind;
    puzzle->name = puzzle_name(kind);
    catalogue[kind].shape(puzzle, catalogue[kind].size);
    shape_derive(puzzle);
    return puzzle;
}

const char *puzzle_name(PuzzleKind kind)
{
    return catalogue[kind].names[0];
}

const char *puzzle_summary(PuzzleKind kind)
{
    return catalogue[kind].summary;
}

int puzzle_place_count(PuzzleKind kind)
{
    return catalogue[kind].face_count * catalogue[kind].size * catalogue[kind].size;
}

bool puzzle_parse(const char *name, PuzzleKind *kind, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (PuzzleKind known = 0; known < PUZZLE_KINDS; known++) {
        for (size_t i = 0; i < COUNT_OF(catalogue[known].names); i++)
            if (strcasecmp(name, catalogue[known].names[i]) == 0) {
                *kind = known;
                return true;
            }
        suggestion_offer(&suggestion, puzzle_name(known));
    }
    if (suggestion.best)
        return FAIL(error, "there is no puzzle '%.40s'; did you mean %s?", name, suggestion.best);
    return FAIL(error, "there is no puzzle '%.40s'; choose 2x2 to 7x7, or pyraminx", name);
}

PlaceId puzzle_place(const Puzzle *puzzle, int face, int row, int column)
{
    int before_row = puzzle->shape == SHAPE_CUBE ? row * puzzle->layer_count : row * row;
    return (PlaceId)(face * puzzle_face_size(puzzle) + before_row + column);
}

const char *colour_name(Colour colour)
{
    static const char *const names[] = {"white", "red", "green", "yellow", "orange", "blue"};
    return names[colour];
}

char colour_letter(Colour colour)
{
    return (char)toupper(colour_name(colour)[0]);
}

const char *piece_kind_name(PieceKind kind)
{
    static const char *const names[] = {"corner", "edge", "edge piece", "centre", "tip"};
    return names[kind];
}
