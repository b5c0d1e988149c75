/* The phases of the 4x4's reduction: see solve/four/tables.h. Each takes the shortest lines that
 * the one before found, and extends them all, to one total length after another. */
#pragma once

#include "solve/four/tables.h"

enum { MOST_LINE_STEPS = 48 };

/* Some steps from the position to be solved, and where they lead. */
typedef struct {
    FourCubies cubies;
    uint8_t steps[MOST_LINE_STEPS];
    uint8_t step_count;
    uint8_t length; /* The steps that are moves. */
    /* What the next phase makes of it: its coordinates, and the fewest moves that could do. */
    uint16_t ring, sides;
    uint8_t bound;
} Line;

typedef struct {
    Line *lines;
    int count, wanted;
} Lines;

typedef struct {
    void (*measure)(Line *line);
    /* Adds the ways to finish the phase in exactly so many more moves, until there are enough. */
    void (*extend)(const Line *line, int moves, Lines *found);
} Phase;

extern const Phase gather_phase, sort_phase, pair_phase;

static inline bool lines_are_enough(const Lines *found)
{
    return found->count == found->wanted;
}

/* Adds the line with these steps after it, where another is wanted. */
void lines_add(Lines *found, const Line *line, const uint8_t *steps, int count);

/* The mask of the moves that are not redundant after the line. */
uint32_t line_may_follow(const Line *line);
