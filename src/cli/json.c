#include "cli/json.h"

#include "notation/notation.h"
#include "notation/position.h"

json_t *json_from_text(Text *text)
{
    json_t *string = json_string(text_string(text));
    text_free(text);
    return string;
}

json_t *json_moves(const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    return json_from_text(&text);
}

json_t *json_state(const Puzzle *puzzle, const State *state)
{
    Text text = {0};
    state_format(puzzle, state, &text);
    return json_from_text(&text);
}
