/* The steps of reduction. */
#pragma once

#include "teach/step.h"

/* Odd cubes have fixed middle pieces and even ones have none, so their lessons differ. */
enum { EVEN_CUBE, ODD_CUBE, CUBE_SORTS };

enum {
    FIRST_CENTRE,
    OPPOSITE_CENTRE,
    THIRD_CENTRE,
    FOURTH_CENTRE,
    LAST_CENTRES,
    CENTRE_STEPS,
};
enum { MOST_EDGES, LAST_EDGES, PAIRING_STEPS };

extern const Step centre_steps[CUBE_SORTS][CENTRE_STEPS];
extern const Step pairing_steps[CUBE_SORTS][PAIRING_STEPS];
extern const Step flip_parity_step, swap_parity_step;
