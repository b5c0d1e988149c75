/* The 2x2's 3,674,160 positions, numbered for a table of their distances. */
#pragma once

#include "search/full_table.h"

Numbering two_numbering(const Puzzle *puzzle);
extern const uint16_t two_tables[];
