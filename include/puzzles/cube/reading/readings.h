/* The speedcubing methods that the small cubes' solves are read by. */
#pragma once

#include "teach/reading.h"

extern const Reading cfop_reading, roux_reading, ortega_reading, cll_reading;
