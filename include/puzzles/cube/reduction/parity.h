/* Parities: positions that a big cube can reach and a 3x3 cannot. */
#pragma once

#include "puzzles/cube/reduction/cases.h"

/* The case of an edge at the top front whose two wings in `layer` are swapped. */
CaseUse wing_parity(const Puzzle *puzzle, int layer);
