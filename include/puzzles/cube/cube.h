/* The parts of the cubes' descriptors, each in the file of its name. */
#pragma once

#include "model/descriptor.h"
#include "puzzles/cube/geometry.h"
#include "teach/wording.h"

extern const PuzzleType cube_3x3;
extern const struct Notation cube_notation;
extern const struct Appearance cube_appearance;
extern const struct Controls cube_controls, cube_2x2_controls;
extern const Wording cube_wording;
/* For other puzzles of this shape too. */
extern const FaceHold cube_face_order[];
