/* How far a big cube's centres have come, read from its state alone and however it is held. */
#pragma once

#include "teach/step.h"

/* The centre pieces of a face come in kinds, four of each, and no turn changes a piece's kind. A
 * kind is known by the row and column of the one that is furthest right. On the diagonals, that is
 * the lower of two. */
typedef struct {
    int row, column;
} CentreKind;

/* The centre to work on. */
typedef struct {
    int face, colour;
    CentreKind kind;   /* Of the next gap to fill. */
    unsigned finished; /* A bit for each face whose centre is done. */
} NextCentre;

bool is_centre_place(const Puzzle *puzzle, PlaceId place);

/* How many of the centres' steps are complete. Centres count only where they lie as they do on a
 * solved cube. */
int centre_steps_done(const Teacher *teacher, const State *state);

/* Of the centres that would complete the next step, the one that is furthest on; the top where none
 * is further. Filling its next gap puts it further on still, so planning again cannot loop. */
NextCentre next_centre(const Teacher *teacher, const State *state);
