/* Our values in the form that --json gives them. */
#pragma once

#include "base/text.h"
#include "model/state.h"
#include "notation/alg.h"

#include <jansson.h>

/* A string of the text, which is released. */
json_t *json_from_text(Text *text);

/* Each is one string, as it is printed. */
json_t *json_moves(const Puzzle *puzzle, const Alg *moves);
json_t *json_state(const Puzzle *puzzle, const State *state);
