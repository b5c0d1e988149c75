/* A solve in one piece of text, as people post it. */
#pragma once

#include "modes/replay/written.h"

/* Reads a link, or a scramble with its solution below it, or a solution alone: with or without a
 * title above, labels such as "Scramble:", and figures at the end. The solve must be empty but for
 * its puzzle, which only a link changes. Whatever happens, end with written_solve_free. */
bool pasted_solve_read(const char *text, WrittenSolve *solve, Error *error);
