/* Makes the 3x3's built-in tables. */
#pragma once

#include "puzzles/cube/three/tables.h"

/* For the generator. The tables must be zeroed. */
void three_tables_fill(ThreeTables *tables);
