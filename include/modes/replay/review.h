/* What a solve's steps were, what was lost in them, and how each could have gone better. */
#pragma once

#include "modes/replay/replay.h"
#include "teach/cases/solution.h"

/* What went less well than it might in some moves. Rotations before the first turn are free. */
typedef struct {
    int rotations; /* Several in a row count as one. */
    int wasted;    /* Quarter turns that cancel: 2 in R R', and 2 in U U U. */
    int pauses;
    Milliseconds paused, rotating; /* What the pauses and the rotations took. */
} Faults;

/* Another way to make a step, from where the player began it. */
typedef struct {
    bool is_known;
    Alg moves;
    int turns;
    char label[40]; /* "usual algorithm", "shortest way in M and U" */
} Way;

typedef struct {
    char case_name[sizeof(CaseTitle)]; /* "OLL 27 · Sune", "x-cross", "skip"; or empty. */
    char pieces[32];                   /* "green-red pair"; or empty. */
    char stage[32];                    /* The name that steps of one kind share: "F2L". */
    char drill[16];                    /* What `cube train` takes for it; or empty. */
    const CaseSet *set;                /* That has the case at this index; or NULL. */
    int index;

    Way usual;    /* The case's algorithm, or what the guide does. */
    Way shortest; /* Where a quick search finds it. */
    int turns;    /* The player's, with U U as one and without those that cancel. */
    int extra;    /* So many more than review_better_way takes, or 0. */
    bool skips_next;
    Faults faults;
} StepReview;

typedef struct {
    StepReview steps[MAX_SPLITS];
    int count;
    Faults faults;
    Milliseconds pace; /* The median time from move to move; 0 for a solve without times. */
    Way shortest;      /* The whole solution, on a puzzle whose table gives that at once. */
} Review;

typedef enum {
    REVIEW_FULL,
    REVIEW_QUICK /* It searches only where there is no usual way. */
} ReviewDepth;

/* Finds the replay's steps, and reviews them. `book` has the player's own algorithms, or is NULL.
 * It takes up to some tens of milliseconds. Release it with review_free. */
Review *review_create(Replay *replay, const AlgorithmBook *book, ReviewDepth depth);
void review_free(Review *review);

/* The one to learn from: the usual way, or else the shortest. NULL where neither is known. */
const Way *review_better_way(const StepReview *step);

/* The shortest way, where it beats the usual one; otherwise NULL. */
const Way *review_second_way(const StepReview *step);

/* With U U as one and without those that cancel, to compare with the other way, or NULL. */
int review_count_turns(const Puzzle *puzzle, const Alg *moves, const Way *other);

/* How much longer than usual the player waited before a move, where that was a pause; or 0. */
Milliseconds review_pause_before(const Review *review, const TimedMoves *moves, size_t move);

/* Adds the step's name and its case: "Pair 1: F2L 5", "OLL 27 · Sune". */
void step_review_title(const StepReview *step, const Split *split, Text *text);

/* Each adds a list such as "2 algorithms, 1 rotation, 2 wasted turns", which may be empty. */
void faults_describe(const Faults *faults, Text *text);
void step_review_describe(const StepReview *step, const Split *split, Text *text);
