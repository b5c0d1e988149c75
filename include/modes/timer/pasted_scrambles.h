/* Scrambles that the player brings to the timer: one, or a list. */
#pragma once

#include "base/text.h"
#include "model/puzzle.h"

enum { LONGEST_OWN_SCRAMBLE = 2000, MOST_OWN_SCRAMBLES = 1000 };

/* Checks them and adds them to `list`, as records/event_scramble.h lists scrambles. With a NULL
 * puzzle any text is a scramble.
 *
 * A long scramble is often pasted in several lines. So where lines are not numbered, each is a
 * scramble of its own only if the first is nearly as long as `usual_length`. */
bool pasted_scrambles_read(const Puzzle *puzzle, const char *pasted, size_t usual_length,
                           Text *list, Error *error);
