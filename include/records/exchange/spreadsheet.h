/* Numbers as a spreadsheet rewrites them. */
#pragma once

#include "base/text.h"

/* Reads a whole number, also with marks between its thousands or zeros after its point. */
bool spreadsheet_number(const char *cell, int64_t low, int64_t high, int64_t *number);
