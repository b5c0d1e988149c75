/* Our values in the form that --json gives them. */
#pragma once

#include "notation/alg.h"

#include <jansson.h>

/* One string, as the moves are printed. */
json_t *json_moves(const Puzzle *puzzle, const Alg *moves);
