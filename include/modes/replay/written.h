/* A solve that someone wrote down (a reconstruction), as its texts. */
#pragma once

#include "base/text.h"
#include "model/puzzle.h"

/* Zeroed but for its puzzle, it is empty. */
typedef struct {
    PuzzleKind puzzle;
    Text title;
    Text scramble; /* Without any moves, the solve starts from whatever the solution solves. */
    Text solution;
    bool scramble_is_end; /* The scramble makes the position after the solution, not before it. */
} WrittenSolve;

static inline void written_solve_free(WrittenSolve *solve)
{
    text_free(&solve->title);
    text_free(&solve->scramble);
    text_free(&solve->solution);
}
