/* The parts of the FTO's descriptor, each in the file of its name. */
#pragma once

#include "model/descriptor.h"
#include "puzzles/fto/geometry.h"

extern const struct Notation fto_notation;
extern const struct Wording fto_wording;
extern const struct Controls fto_controls;
extern const struct Appearance fto_appearance;
