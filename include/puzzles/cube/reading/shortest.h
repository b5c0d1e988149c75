/* The searches that the readings share. */
#pragma once

#include "search/general/question.h"

typedef struct {
    Goal goal;
    const char *moves; /* Those that it may use, each counting as one; NULL for the face turns. */
    int longest;
} StepSearch;

/* Adds the rotations to a holding, and then a shortest way from `held`, the state after them. */
bool add_shortest_way(const Puzzle *puzzle, const StepSearch *search, int holding,
                      const State *held, Alg *way);

/* Rewrites a way so that it ends turned to the holding, by rotating before its first turn. */
void rotate_first(const Puzzle *puzzle, Alg *way, int holding);

/* Adds the turn that solves a puzzle which is one turn away, such as after a skip. */
const char *add_last_turn(const Puzzle *puzzle, const State *state, Alg *way);
