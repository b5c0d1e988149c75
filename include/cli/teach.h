/* The taught solution as `cube solve --teach` prints it. */
#pragma once

#include "base/text.h"
#include "model/state.h"

/* Adds the solution for someone who is holding the puzzle, or one line of JSON, without the last
 * newline. Safe on several threads at once. */
bool teach_answer(const Puzzle *puzzle, const State *state, Colour first, bool json, Text *answer,
                  Error *error);
