/* The parts of the skewb's descriptor, each in the file of its name. */
#pragma once

#include "model/descriptor.h"
#include "puzzles/skewb/geometry.h"

/* By axis, the name of the corner at its far end. */
extern const char *const skewb_far_corners[];

extern const struct Notation skewb_notation;
extern const struct Controls skewb_controls;
extern const struct Wording skewb_wording;
extern const struct Method skewb_method;
extern const struct Appearance skewb_appearance;
