/* A player's work on a problem. They may hold the cube in any way and use slices and wide turns.
 * Those are counted as the face turns that do the same, named as the cube was first held. */
#pragma once

#include "modes/daily/problem.h"
#include "modes/history.h"

typedef struct LineBefore LineBefore;

typedef struct {
    Problem problem;
    History history;
    int holding;
    Alg line; /* The face turns not undone, with turns of one face in a row merged. */
    size_t last_on_solution; /* The history's length when it was last on the solution. */
    LineBefore *before;      /* Those two as they were before each move of the history. */
    size_t before_capacity;
    Alg route;           /* The shortest way known from solved to here. Its inverse is the hint. */
    bool route_is_exact; /* It is proven that none is shorter. */
    int turns;           /* All that were made, also those undone since. */
    int hints;           /* The moves that have been revealed, */
    State *hinted;       /* and the positions in which that was done in this sitting. */
    size_t hinted_count, hinted_capacity;
} ProblemAttempt;

/* A zeroed ProblemAttempt may be started. */
void problem_attempt_start(ProblemAttempt *attempt, const Puzzle *cube, const Problem *problem);
void problem_attempt_free(ProblemAttempt *attempt);

void problem_attempt_turn(ProblemAttempt *attempt, Move move);

/* Takes back `count` moves, or all that there are. */
void problem_attempt_undo(ProblemAttempt *attempt, size_t count);
bool problem_attempt_redo(ProblemAttempt *attempt, Move *made);

bool problem_attempt_is_solved(const ProblemAttempt *attempt);

/* The next move of the route, as the cube is held. The problem must not be solved. */
Move problem_attempt_next_move(const ProblemAttempt *attempt);

/* Counts that move as revealed. Asking again in the same position costs nothing. */
void problem_attempt_count_hint(ProblemAttempt *attempt);

/* The undos that lead back to the problem's own solution; 0 while the player is on it. */
size_t problem_attempt_undos_back(const ProblemAttempt *attempt);
