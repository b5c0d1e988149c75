/* The general search: IDA* for any puzzle with layers, any moves and any goal. src/SOLVERS.md
 * explains it from the beginning. */
#pragma once

#include "search/general/solutions.h"
#include "search/general/starts.h"
#include "search/search.h"

typedef struct Finder Finder;

typedef struct {
    Solutions solutions;
    bool refused; /* No solution of any length exists, or there are too many to list. */
    Error refusal;
} Answer;

/* The puzzle and the question must outlive it. Its tables grow as it is used, and serve every later
 * position. Several threads can use it at once. */
Finder *finder_create(const Puzzle *puzzle, const Question *question);
void finder_free(Finder *finder);

/* Fills in a zeroed answer. The solutions do not depend on the tables or on the number of threads.
 * SEARCH_FOUND may come with fewer than were asked for, where no more fit in `max_length`. */
SearchStatus finder_solve(Finder *finder, const Scrambled *scrambled, int max_length,
                          const SearchControl *control, Answer *answer);

/* The greatest length that can be searched in a few milliseconds. */
int finder_quick_length(const Finder *finder);
