/* Dates and numbers as a spreadsheet rewrites them. */
#pragma once

#include "base/date.h"

/* Reads a date whose year is last, with any time of day, as a reading of the user's clock. One that
 * could be day first or month first is refused. */
bool spreadsheet_date(const char *cell, Milliseconds *reading, Error *error);

/* Reads a whole number, also with marks between its thousands or zeros after its point. */
bool spreadsheet_number(const char *cell, int64_t low, int64_t high, int64_t *number);
