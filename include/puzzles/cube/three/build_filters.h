/* Fills filters by listing the positions that are near a goal. */
#pragma once

#include "puzzles/cube/three/keys.h"

/* Fills a phase's filters, in zeroed words, for each depth up to `reach`; one without words is left
 * out. The `tables` need only have what makes keys. */
void filters_fill(const ThreeTables *tables, const ThreePieces *pieces, FilterGoal phase, int reach,
                  const Filter *filters, uint64_t *words);
