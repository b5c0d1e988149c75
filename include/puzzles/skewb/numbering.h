/* The skewb's 3,149,280 positions, numbered for a table of their distances. */
#pragma once

#include "search/full_table.h"

Numbering skewb_numbering(const Puzzle *puzzle);
extern const uint16_t skewb_tables[];
