/* A way to solve a puzzle, with its reasons. A taught method and a shortest line both give one. */
#pragma once

#include "notation/alg.h"
#include "teach/place_set.h"

/* What the views pick out: the piece that the moves are about, and where it belongs. */
typedef struct {
    PlaceSet piece, goal;
} PlanMarks;

/* One piece or one sequence. The moves that get a sequence ready are an entry of their own. */
typedef struct {
    char step[32];                 /* "White cross" */
    int step_number, step_count;   /* From 1; both 0 where the plan has no steps. */
    char piece[48];                /* "white-green edge", "yellow corners" */
    char aim[128];                 /* A sentence that names the piece and its goal, and no move. */
    char why[256];                 /* Whole sentences. */
    const char *sequence;          /* Its name, or NULL where the moves are no named sequence. */
    int repeat, repeat_count;      /* 2 of 3, where a sequence is repeated; otherwise 0. */
    size_t first_move, move_count; /* Within the plan's moves. */
    PlanMarks marks;               /* Before the first move. */
} PlanEntry;

/* A zeroed Plan is empty. Each move is named as the rotations before it leave the puzzle. */
typedef struct {
    Alg moves;
    PlanEntry *entries;
    size_t count, capacity;
} Plan;

Plan plan_copy(const Plan *plan);
void plan_free(Plan *plan);

/* Starts a blank entry. The pointer is valid until the next one is started. */
PlanEntry *plan_add_entry(Plan *plan);

/* Adds a move to the last entry. */
void plan_add_move(Plan *plan, Move move);

/* The entry that a move is in, or NULL past the last. */
const PlanEntry *plan_entry_at(const Plan *plan, size_t move);

/* The entry's moves. They are still the plan's: do not change or free them. */
Alg plan_entry_moves(const Plan *plan, const PlanEntry *entry);

/* The piece goes with every move; the goal only with a rotation. */
void plan_marks_follow(const Puzzle *puzzle, PlanMarks *marks, Move move);

/* Takes marks back to before the moves. */
void plan_marks_rewind(const Puzzle *puzzle, PlanMarks *marks, const Alg *moves);
