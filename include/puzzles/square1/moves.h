/* The square-1's moves: (x,y) turns the top and the bottom, and / turns the right half over. */
#pragma once

#include "puzzles/square1/state.h"

/* More than any solution has. */
enum { SQ1_MOST_SLASHES = 24 };

/* Turns with a slash between each two. Only the first and the last can be none. */
typedef struct {
    int slashes;
    Sq1Turn turns[SQ1_MOST_SLASHES + 1];
} Sq1Moves;

/* As the regulations count: one for each turn and one for each slash. */
int sq1_length(const Sq1Moves *moves);
Sq1Moves sq1_inverse(const Sq1Moves *moves);
void sq1_format_moves(const Sq1Moves *moves, Text *text);

/* What moves of any length do to the solved puzzle. */
typedef struct {
    Sq1State state;
    Sq1Moves merged; /* The moves, without those that cancel. */
    bool too_long;   /* For `merged`, which then means nothing. */
} Sq1Reading;

/* Reads (1,0)/ (3,-3)/, also with other spacing, without brackets, and as 10/3-3/. A slash that a
 * corner blocks is an error at that slash. Adds the moves as we print them to `tidy`, unless NULL.
 */
bool sq1_read_moves(const char *text, Sq1Reading *reading, Text *tidy, Error *error);

/* Fails where a slash would be blocked in one of the repeats. */
bool sq1_order(const char *text, int *order, Error *error);
