/* The clock's positions and moves. */
#pragma once

#include "base/text.h"

enum { CLOCK_HOURS = 12, CLOCK_SIDES = 2, CLOCK_DIALS = 9 };

/* The hour of each dial, 0 being twelve o'clock: the side in front and then the one behind, each
 * row by row as it is seen with twelve on top. */
typedef struct {
    uint8_t hours[CLOCK_SIDES][CLOCK_DIALS];
} ClockState;

/* The pins that are up for a move, in the order of a scramble. */
typedef enum {
    PINS_UR,
    PINS_DR,
    PINS_DL,
    PINS_UL,
    PINS_U,
    PINS_R,
    PINS_D,
    PINS_L,
    PINS_ALL,
    PIN_SETS
} Pins;

/* Moves commute, so this is all that matters of a sequence: the clockwise hours of each move on the
 * side in front, and on the other after a y2. */
typedef struct {
    uint8_t hours[CLOCK_SIDES][PIN_SETS];
} ClockMoves;

void clock_move(ClockState *state, int side, Pins pins, int hours);
ClockState clock_turned_over(const ClockState *state);

static inline bool clock_is_corner(int dial)
{
    return dial % 2 == 0 && dial != CLOCK_DIALS / 2;
}

/* The dial on the other side that is directly behind one. Those of a corner share a wheel. */
static inline int clock_dial_behind(int dial)
{
    return dial + 2 - 2 * (dial % 3);
}

int clock_length(const ClockMoves *moves);

/* The fewest moves that solve a possible state. */
ClockMoves clock_solve(const ClockState *state);
