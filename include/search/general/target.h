/* All that follows from a question before any position is known: the moves, every pattern that
 * counts as the goal, and whether a position can reach one of them. It never changes. */
#pragma once

#include "search/general/question.h"
#include "search/general/reach.h"
#include "search/general/tracker.h"
#include "search/key_set.h"

typedef struct {
    const Puzzle *puzzle;
    const Question *question;
    Alg families;
    /* Whether blocks on the far side of a cut are stood in for by the rest of the puzzle: see
     * keep_one_corner_still. The solution has to be turned back into such blocks. */
    bool has_stand_ins;
    MoveSet set;
    Tracker tracker;
    /* The free turns of U, the easiest first. The first is no turn at all, and may be alone. */
    Move aufs[MAX_STEPS];
    int auf_count;
    Permutation *holdings; /* What turning the puzzle to each does. */
    Patterns patterns;
    KeySet keys;                    /* Of the patterns, in their order. */
    size_t patterns_end[MAX_STEPS]; /* They are in the order of the AUF that they still need. */
    bool needs_no_reach;            /* See pins_the_holding. */
    Reach **reaches;                /* One for each set of patterns that the moves connect. */
    size_t reach_count, reach_capacity;
} Target;

/* The puzzle and the question must outlive it. */
Target *target_create(const Puzzle *puzzle, const Question *question);
void target_free(Target *target);

/* The turn of the top that any_auf makes free. */
Move target_top_turn(const Puzzle *puzzle);

/* The labelled stickers of a position. */
Pattern target_pattern(const Target *target, const Permutation *position);

bool target_is_reachable(const Target *target, const Permutation *position);

/* For a position with this key: the AUF that finishes it, or NULL where it is not at the goal. */
const Move *target_finish(const Target *target, uint64_t key);
