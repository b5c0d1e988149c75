/* The records as text for people. */
#pragma once

#include "cli/record_choice.h"
#include "render/palette.h"

/* A table with a line for each view where there are several. Then the figures and trend of each,
 * or of the latest alone where the choice was not narrowed. */
void report_figures(const RecordChoice *choice, const Look *look, Text *text);

/* Prints a line for each solve, with the number that `cube replay` takes. False after a message. */
bool report_solves(const RecordChoice *choice);
