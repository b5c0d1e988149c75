/* The solutions of one position: the shortest first, and among those the most pleasant to turn. */
#pragma once

#include "base/text.h"
#include "notation/alg.h"

typedef struct {
    Alg moves; /* With any rotations and free turns of U, so they can be followed as they are. */
    Alg on_inverse; /* For NISS. Their inverse goes before the scramble. */
    int length;     /* Of both, in the question's metric, without what is free. */
    int effort;
    /* Equal for solutions that turn the same layers in the same way, however the puzzle is held. It
     * may be left 0 where only the best is to be kept. */
    uint64_t identity;
} Solution;

/* A zeroed list is empty. */
typedef struct {
    Solution *items;
    size_t count, capacity;
} Solutions;

/* The list takes over the moves. An effort of 0 is worked out here. */
void solutions_add(const Puzzle *puzzle, Solutions *list, Solution solution);

/* Sorts them, and keeps the first `most`, with only the best of each identity. */
void solutions_rank(Solutions *list, size_t most);
void solutions_free(Solutions *list);

/* Adds "R U (F D)". */
void solution_format(const Puzzle *puzzle, const Solution *solution, Text *text);
