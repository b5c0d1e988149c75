/* The clock's moves and states as text. */
#pragma once

#include "puzzles/clock/dials.h"

/* Adds UR3+ or ALL2-, after a space unless the text is empty. */
void clock_format_move(Pins pins, int hours, Text *text);

/* Leaves out those of no hours, and the y2 where the other side has no moves. */
void clock_format_moves(const ClockMoves *moves, Text *text);

typedef struct {
    ClockState state;
    bool turned_over;
} ClockReading;

/* Reads UR3+ DL2- y2 ALL6+, in either case and with any spacing, and also UR+3. Pins without hours,
 * with which scrambles used to end, turn nothing. Adds the moves as we print them to `tidy`. */
bool clock_read_moves(const char *text, ClockReading *reading, Text *tidy, Error *error);

/* The hours from 1 to 12, with commas between, and a slash between the sides. */
void clock_format_state(const ClockState *state, Text *text);
/* Reads that with any spacing, and 0 for 12. A state that turning cannot reach is an error. */
bool clock_parse_state(const char *text, ClockState *state, Error *error);
bool clock_is_state(const char *text);
