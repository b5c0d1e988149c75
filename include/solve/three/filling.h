/* Makes the 3x3's filters, and the rest of its built-in tables. */
#pragma once

#include "solve/three/keys.h"

/* For the generator. The tables must be zeroed. */
void three_tables_fill(ThreeTables *tables);

/* Fills a phase's filters, in zeroed words, for each depth up to `reach`; one without words is left
 * out. The `tables` need only have what makes keys. */
void filters_fill(const ThreeTables *tables, const ThreePieces *pieces, Phase phase, int reach,
                  const Filter *filters, uint64_t *words);
