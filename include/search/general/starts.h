/* The positions that a search may start from at no cost: the one that was given, in each holding
 * and after each AUF that the question allows. */
#pragma once

#include "search/general/target.h"

typedef struct {
    const State *state; /* A possible one. */
    /* The effect of the moves that made the state, and those moves. Either may be NULL. */
    const Permutation *permutation;
    const Alg *scramble;
} Scrambled;

typedef struct {
    int holding;   /* That the puzzle is turned to. */
    int colouring; /* The holding that says which colour belongs on which face. */
    Move auf;
    Permutation position; /* After all three. */
    uint64_t key;         /* Its key, or 0 where only moves on the inverse can give it one. */
} Start;

typedef struct {
    Start *items;
    size_t count, capacity;
} Starts;

/* Lists those from which the goal can be reached. False, with the reason, where there is none.
 * Release `items` with free(). */
bool starts_list(const Target *target, const Scrambled *scrambled, Starts *starts, Error *error);
