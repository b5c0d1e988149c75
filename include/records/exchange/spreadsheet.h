/* What spreadsheets do to a table: they rewrite numbers, and run text that looks like a formula. */
#pragma once

#include "base/text.h"

/* Reads a whole number, also with marks between its thousands or zeros after its point. */
bool spreadsheet_number(const char *cell, int64_t low, int64_t high, int64_t *number);

/* Adds the text with a ' wherever a formula could start. That is at its start, but also after each
 * separator: a spreadsheet that is set to split at semicolons takes no notice of our quotes. */
void spreadsheet_guard(const char *words, Text *text);

/* Takes those apostrophes out again. */
void spreadsheet_unguard(Text *cell);
