/* Ortega, the 2x2's second method: one face, the opposite face, and then both layers at once. */
#pragma once

#include "teach/step.h"

extern const Method ortega_method;

extern const Step first_face_step;

/* For `Method.may_aim_for`: the face is built where the first colour has most stickers already. */
bool builds_on_best_side(const Teacher *teacher, const State *state, const State *target);
