/* The moves that a search may make, what each costs, and which may follow which. */
#pragma once

#include "notation/metric.h"
#include "search/general/comfort.h"

/* A family is the turns of the same layers: R, R2 and R'. */
enum { MAX_FAMILIES = 64, MAX_SET_MOVES = MAX_FAMILIES * (MAX_STEPS - 1), LONGEST_SEARCH = 100 };

/* As the family before a sequence's first move. */
enum { NO_FAMILY = MAX_FAMILIES };

typedef struct {
    int count, family_count, highest_cost;
    Move moves[MAX_SET_MOVES];
    Feel feel[MAX_SET_MOVES];
    uint8_t cost[MAX_SET_MOVES], family[MAX_SET_MOVES];
    uint64_t commuting[MAX_FAMILIES]; /* A bit for each family whose order with it is free. */
    uint64_t replacing[MAX_FAMILIES]; /* And for each that is never needed beside it, as itself. */
    /* By family, the moves that it does not bar. */
    uint8_t followers[MAX_FAMILIES + 1][MAX_SET_MOVES];
    int follower_count[MAX_FAMILIES + 1];
    /* About how many there are of each length: from the start, and after a move. */
    double sequences[LONGEST_SEARCH + 1], continuations[LONGEST_SEARCH + 1];
} MoveSet;

/* Adds one move of each family that the text names: "R U", or "<R, U>". R2 stands for half turns
 * alone. */
bool families_parse(const Puzzle *puzzle, const char *text, Alg *families, Error *error);

/* Adds one move of each family that the metric counts as a single turn. Turning one half of an even
 * cube is turning the other and rotating, so only a goal that stays in place needs `both_halves`.
 */
void families_usual(const Puzzle *puzzle, Metric metric, bool both_halves, Alg *families);

/* Takes every multiple of each of the moves. */
void move_set_init(MoveSet *set, const Puzzle *puzzle, const Alg *families, Metric metric);

/* For a set in which any slice beside another turn of its axis is as well made by two blocks. */
void move_set_keep_slices_apart(MoveSet *set, const Puzzle *puzzle);

/* Whether it is its family's first move, of which the others are multiples. */
static inline bool move_set_leads_family(const MoveSet *set, int move)
{
    return move == 0 || set->family[move] != set->family[move - 1];
}

/* The families that may not come next after a move, given those that could not come before it. That
 * leaves one of all the sequences that differ only as R R from R2, or as L R from R L. */
static inline uint64_t move_set_barred(const MoveSet *set, uint64_t barred, int move)
{
    uint64_t own = (uint64_t)1 << set->family[move];
    return ((barred | (own - 1)) & set->commuting[set->family[move]]) |
           set->replacing[set->family[move]];
}

static inline bool move_set_allows(const MoveSet *set, uint64_t barred, int move)
{
    return !(barred >> set->family[move] & 1);
}
