/* How far a big cube's centres have come, read from its state alone and however it is held. */
#pragma once

#include "teach/step.h"

/* How far the centre on a face has come toward being all of one colour, by a step's own measure. */
typedef int CentreMeasure(const Puzzle *puzzle, const State *state, int face, int colour);

/* The centre to work on. */
typedef struct {
    int face, colour;
    int progress; /* By the measure that it was chosen by. */
} NextCentre;

bool is_centre_place(const Puzzle *puzzle, PlaceId place);

/* How many of the centres' steps are complete. Centres count only where they lie as they do on a
 * solved cube. */
int centre_steps_done(const Teacher *teacher, const State *state);

/* Of the centres that would complete the next step, the one that is furthest on; the top where none
 * is further. Each step's cases put it further on still, so planning again cannot loop. */
NextCentre next_centre(const Teacher *teacher, const State *state, CentreMeasure *measure);
