#include "notation/spelling.h"

#include <string.h>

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
