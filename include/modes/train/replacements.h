/* Several algorithms for the cases of one set, checked together. */
#pragma once

#include "teach/cases/solution.h"

/* For each case, its new algorithm; empty for none. It starts zeroed. */
typedef struct {
    Alg algorithms[MAX_CASES];
} Replacements;

void replacements_free(Replacements *replacements);

/* Adds an algorithm for a case or, with NO_CASE, for whichever one it solves. */
bool replacements_add(Replacements *replacements, const Puzzle *puzzle, const CaseSet *set,
                      int index, const char *algorithm, Error *error);

/* Adds the lines of a text that is laid out as a set's file. Errors name the line. */
bool replacements_read(Replacements *replacements, const Puzzle *puzzle, const CaseSet *set,
                       const char *text, Error *error);
