/* What is asked of the methods that come after the beginner's. */
#pragma once

#include "teach/guide.h"

typedef struct {
    PuzzleKind kind;
    const char *name;
    size_t most_mean_turns;
} LaterMethod;

enum { LATER_METHODS = 3 };
extern const LaterMethod later_methods[LATER_METHODS];

Teacher *later_teacher(const char *name, Colour first);

/* Solves seeded scrambles, and checks that each entry only gets ready or is a page of the guide.
 * Gives the number of case pages that no solve used. */
int solve_by_the_guide(const LaterMethod *method, int count);

/* Follows the hints through one solve with a wrong turn before every move, and checks that each
 * one that spoils something is answered by the way back. Gives the number that were. */
int slip_at_every_move(const Teacher *teacher, Random *random);
