/* The layer-by-layer methods. A bigger cube's method lists the 3x3's steps after its own. */
#pragma once

#include "teach/step.h"

extern const Step cross_step, first_corners_step, middle_layer_step;
extern const Step last_cross_step, last_face_step, last_corners_step, last_edges_step;

extern const Method cube3_method, cube2_method;

#define CENTRES_DOWN_AND_UP                                                                        \
    "Turn the whole cube so that the {white} centre is on the bottom, and the {yellow} one on "    \
    "top."

/* The 2x2's first step. */
extern const Step small_first_layer_step;

/* For `Step.settles`. */
bool below_last_layer(const Puzzle *puzzle, PlaceId place);
bool up_to_last_cross(const Puzzle *puzzle, PlaceId place);
bool up_to_last_face(const Puzzle *puzzle, PlaceId place);
bool up_to_last_corners(const Puzzle *puzzle, PlaceId place);
