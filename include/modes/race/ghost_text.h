/* A ghost as text that can be sent through any chat program, and gives no solution away to someone
 * who only looks at it.
 *
 * Its code is "cubeghost1" and then bytes in base 32 (RFC 4648), which has no character that is
 * markup anywhere. The bytes are the race's number, 1 for practice or else 0, the name's length and
 * the name, the number of moves, each move with the hundredths since the one before, and a CRC-32
 * of all that. Each number is seven bits a byte, lowest first, with the top bit set where more
 * follow. Players keep these texts, so version 1 never changes. */
#pragma once

#include "modes/race/ghost.h"

enum { MAX_GHOST_TEXT = 65536 };

/* Adds the code alone, on one line. */
void ghost_encode(const Puzzle *cube, const Ghost *ghost, Text *text);

/* Adds a line for people, and then the code. */
void ghost_share(const Puzzle *cube, const Ghost *ghost, Text *text);

/* Whether the text has the start of a code in it. */
bool ghost_is_in(const char *text);

/* Finds the code among any other words, however its lines were wrapped or quoted, and checks that
 * its moves solve its race. Release the ghost with ghost_free. */
bool ghost_decode(const Puzzle *cube, const char *text, Ghost *ghost, Error *error);
