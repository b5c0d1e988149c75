/* The parts of the pyraminx's descriptor, each in the file of its name. */
#pragma once

#include "model/descriptor.h"
#include "puzzles/pyraminx/geometry.h"

extern const struct Notation pyraminx_notation;
extern const struct Appearance pyraminx_appearance;
extern const struct Controls pyraminx_controls;
extern const struct Wording pyraminx_wording;
extern const struct Method pyraminx_method;
