/* A solve's date in a table or a list. */
#pragma once

#include "records/exchange/foreign.h"

/* Sets the solve's date and local time. Whether 02/01/2024 is in January or in February is settled
 * by the options, or else by any date in the whole file that can be read only one way. */
bool date_cell_read(ForeignReader *reader, const char *cell, ForeignSolve *solve, Error *error);
