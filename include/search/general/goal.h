/* What a search is to reach: the whole puzzle solved, some of its pieces, or a step of a method. */
#pragma once

#include "notation/alg.h"

/* A puzzle with its stickers peeled off, but for one on each piece that matters. Those carry labels
 * from 1 in place of colours, and stickers that may take each other's places share a label. */
typedef State Pattern;

enum { MAX_GOAL_GROUPS = 6 };

/* A part of a puzzle's Solver. Pieces are named by their faces, with spaces between. */
typedef struct NamedGoal {
    const char *name;
    const char *solved; /* These pieces are at home, the right way round. May be NULL. */
    /* In each group, the stickers that the names start with fill those places in any order. So
     * "UF UR UB UL" is the top cross of a last layer. */
    const char *groups[MAX_GOAL_GROUPS];
    /* Whatever these moves make of the goal is as good. May be NULL. */
    const char *free_moves;
} NamedGoal;

typedef struct {
    Pattern pattern; /* The solved puzzle's. */
    bool whole;
    const NamedGoal *named; /* Or NULL. */
} Goal;

Goal goal_whole(const Puzzle *puzzle);

/* `named` need not be one of the puzzle's own, and must outlive the goal. */
Goal goal_named(const Puzzle *puzzle, const NamedGoal *named);

/* Reads pieces, one of the puzzle's named goals, or both: "DF DR", "cross FR DFR". */
bool goal_parse(const Puzzle *puzzle, const char *text, Goal *goal, Error *error);

typedef struct {
    Pattern *patterns;
    size_t count, capacity;
} Patterns;

/* Does nothing where the list has it. Release `patterns` with free(). */
void patterns_add(Patterns *list, const Pattern *pattern);

/* Adds all that any sequence of the moves makes of the patterns in the list. */
void patterns_close(const Puzzle *puzzle, Patterns *list, const Alg *moves);
