/* The phases of the 4x4's reduction: see puzzles/cube/four/tables.h. A phase takes the shortest
 * partial solutions ("lines") of the phase before, and tries to extend every one of them to the
 * same total length, then to one move more, and so on. */
#pragma once

#include "puzzles/cube/four/tables.h"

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
} PartialSolution;

typedef struct {
    PartialSolution *lines;
    int count, wanted;
} PartialSolutions;

/* A search for the ways to finish a phase in exactly `length` moves after a line. */
typedef struct {
    const PartialSolution *line;
    int length;
    uint8_t steps[MOST_LINE_STEPS]; /* The way that is being tried. */
    PartialSolutions *found;
} Extension;

typedef struct {
    void (*measure)(PartialSolution *line); /* Or NULL, for a bound of 0. */
    void (*extend)(Extension *extension);
} ReductionPhase;

extern const ReductionPhase four_phase1, four_phase2, four_phase3;

static inline bool lines_are_enough(const PartialSolutions *found)
{
    return found->count == found->wanted;
}

/* Keeps the line with so many of the steps after it, where another is wanted. */
void extension_keep(const Extension *extension, int step_count);

/* The mask of the moves that are not redundant after the line. */
uint32_t line_may_follow(const PartialSolution *line);
