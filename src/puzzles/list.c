#include "puzzles/list.h"

#include "base/suggest.h"
#include "base/text.h"

#include <stdlib.h>
#include <strings.h>

#define ADDRESS_OF_PUZZLE(kind, type) &(type),
static const PuzzleType *const types[ALL_PUZZLE_KINDS] = {
    EACH_PUZZLE(ADDRESS_OF_PUZZLE) EACH_PUZZLE_WITHOUT_LAYERS(ADDRESS_OF_PUZZLE)};

const PuzzleType *puzzle_type(PuzzleKind kind)
{
    return types[kind];
}

const char *puzzle_name(PuzzleKind kind)
{
    return types[kind]->names[0];
}

Puzzle *puzzle_create(PuzzleKind kind)
{
    Puzzle *puzzle = puzzle_of_type(types[kind]);
    puzzle->kind = kind;
    return puzzle;
}

bool puzzle_parse(const char *name, PuzzleKind *kind, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (PuzzleKind known = 0; known < ALL_PUZZLE_KINDS; known++) {
        for (int i = 0; i < MAX_PUZZLE_NAMES && types[known]->names[i]; i++)
            if (strcasecmp(name, types[known]->names[i]) == 0) {
                *kind = known;
                return true;
            }
        suggestion_offer(&suggestion, puzzle_name(known));
    }
    if (suggestion.best)
        return FAIL(error, "there is no puzzle '%.40s'; did you mean %s?", name, suggestion.best);
    Text names = {0};
    for (PuzzleKind known = 0; known < ALL_PUZZLE_KINDS; known++)
        text_join(&names, known + 1 < ALL_PUZZLE_KINDS ? ", " : " or ", puzzle_name(known));
    error_set(error, 0, 0, "there is no puzzle '%.40s'; choose %s", name, text_string(&names));
    text_free(&names);
    return false;
}

PuzzleKind puzzle_with_stickers(int count)
{
    PuzzleKind nearest = 0;
    for (PuzzleKind kind = 1; kind < PUZZLE_KINDS; kind++)
        if (abs(types[kind]->sticker_count - count) < abs(types[nearest]->sticker_count - count))
            nearest = kind;
    return nearest;
}
