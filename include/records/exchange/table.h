/* Tables of solves: the CSV of csTimer, CubeTime and our own export, and both forms of Twisty Timer
 * and Cubic Timer, also after a spreadsheet has saved them again. */
#pragma once

#include "records/exchange/foreign.h"

bool table_read(ForeignReader *reader, Error *error);
