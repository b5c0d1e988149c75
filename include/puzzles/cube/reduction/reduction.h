/* Reduction, the method for every cube from the 4x4 up: build the centres, pair the edges, and
 * solve what is then a 3x3. */
#pragma once

#include "teach/step.h"

extern const Method odd_cube_method, even_cube_method;
