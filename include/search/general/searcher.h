/* Answers a question about one puzzle's positions by the quickest means: the puzzle's own solver
 * where that serves, and otherwise the general search. */
#pragma once

#include "search/general/finder.h"
#include "search/solver.h"

typedef struct Searcher Searcher;

/* Takes over the question's moves. The puzzle must outlive it. Several threads can use it at once.
 */
Searcher *searcher_create(const Puzzle *puzzle, Question question);
void searcher_free(Searcher *searcher);

/* Whether it may call on the puzzle's own solver. */
bool searcher_uses_solver(const Searcher *searcher);
/* Whether a request's `scramble` can make any difference. */
bool searcher_uses_scramble(const Searcher *searcher);

/* Fills in a zeroed answer, whose solutions are shortest ones unless the question is for any one
 * solution of the whole puzzle and the request is not `optimal`. The request's limit is in the
 * question's metric. `permutation` is the scramble's, or NULL. */
SearchStatus searcher_solve(Searcher *searcher, const State *state, const Permutation *permutation,
                            const SolveRequest *request, Answer *answer);
