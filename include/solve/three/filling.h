/* Makes the 3x3's built-in tables. Only their generator does this. */
#pragma once

#include "solve/three/tables.h"

/* The tables must be zeroed. */
void three_tables_fill(ThreeTables *tables);

/* The last step of that: the filters, from all the rest. Each array has, for each value of the
 * coordinate by which a phase picks its symmetry, the mask of those that would serve as well. */
void three_filters_fill(ThreeTables *tables, const uint16_t *twist_ties,
                        const uint16_t *order_ties);
