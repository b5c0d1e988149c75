/* A solve's penalty in a table. */
#pragma once

#include "records/penalty.h"

/* Adds "OK", "plus 4 (late start)" or "DNF". A spreadsheet would turn "+2" into 2, which is Twisty
 * Timer's code for a DNF. */
void penalty_cell_add(Penalty penalty, Text *text);

/* Reads those words, and the codes of Twisty Timer and Cubic Timer. */
bool penalty_cell_read(const char *cell, Penalty *penalty, Error *error);
