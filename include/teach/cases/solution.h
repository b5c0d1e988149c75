/* The algorithm in force for a case: the player's own, or else the usual one. Each `book` may be
 * NULL, for the usual ones alone. */
#pragma once

#include "teach/cases/algorithm_book.h"
#include "teach/cases/library.h"
#include "teach/cases/recognition.h"

/* Reads an algorithm that is meant for the case, into an empty `algorithm`. Where it does not solve
 * the case from any side, the error says what it does instead. */
bool case_check(const Puzzle *puzzle, const CaseSet *set, int index, const char *text,
                Alg *algorithm, Error *error);

/* Finds the case that an algorithm solves. Otherwise false, with the reason. */
bool case_solved_by(const Puzzle *puzzle, const CaseSet *set, const char *text, int *index,
                    Error *error);

/* Whether the player has an algorithm that solves the case. */
bool case_has_own(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index);

/* The algorithm in force. Release it with alg_free. */
Alg case_algorithm(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index);

/* The parts are made in this order. A turn has an amount of 0 where none is needed. */
typedef struct {
    int index;
    int holding;   /* Rotations. It is 0 unless the goal allows any hold, as PBL's does. */
    Move before;   /* Of the top. */
    Alg algorithm; /* Release it with alg_free. */
    Move after;    /* Of the top, where that finishes the solve. */
} CaseSolution;

/* False where case_recognise finds no case. */
bool case_solve(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book,
                const State *state, CaseSolution *solution);

/* The same, for one case alone. */
bool case_solve_as(const Puzzle *puzzle, const CaseSet *set, const AlgorithmBook *book, int index,
                   const State *state, CaseSolution *solution);

/* Adds all its parts, with turns of the top that meet joined into one. */
void case_solution_add(const Puzzle *puzzle, const CaseSolution *solution, Alg *moves);
