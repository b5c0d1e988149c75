#include "cli/json.h"

#include "notation/notation.h"

json_t *json_moves(const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    json_t *string = json_string(text_string(&text));
    text_free(&text);
    return string;
}
