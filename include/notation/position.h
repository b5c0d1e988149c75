/* States as text, and positions: either a state or the moves that lead to it from solved. */
#pragma once

#include "base/text.h"
#include "model/state.h"

/* Adds a face letter for each sticker. */
void state_format(const Puzzle *puzzle, const State *state, Text *text);

/* Whether a position is meant as a state: one word of 20 or more letters. */
bool position_is_state(const char *text);

/* Whether the text is one word for each face of a puzzle with so many stickers. Such text is taken
 * for a state, as nobody writes moves that way. */
bool position_is_faces(const char *text, int sticker_count);
/* The number of stickers that the text has, read as a state. */
int state_letter_count(const char *text);

/* Reads face letters or colour letters in either case, with any spacing. Whether the state is
 * possible is left to state_is_possible. */
bool state_parse(const Puzzle *puzzle, const char *text, State *state, Error *error);
