#include "puzzles/cube/big/tables.h"

#define FEATURE(...)                                                                               \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define OF(what, ...) FEATURE(.kind = (what), .orbits = {__VA_ARGS__})
#define FOLDED(what, ...) FEATURE(.kind = (what), .orbits = {__VA_ARGS__}, .folded = true)
#define OBLIQUES LEFT_OBLIQUES, RIGHT_OBLIQUES

/* Each phase's moves, and those that make its goal. */
#define SIDES &any_moves, &keeping_sides
#define AXES &keeping_sides, &keeping_axes
#define ORIENT &keeping_axes, &keeping_orientation
#define BELT &keeping_orientation, &keeping_belt
#define PAIR &keeping_belt, &keeping_reduction
#define BLOCKS &keeping_all_axes, &keeping_blocks

const CostSpace cost_spaces[TABLE_COUNT] = {
    [SIDES_X] = {SIDES, {OF(SIDE_CENTRES, OUTER_X)}},
    [SIDES_T] = {SIDES, {OF(SIDE_CENTRES, OUTER_T)}},

    [AXES_X] = {AXES, {OF(LEVEL_CENTRES, OUTER_X), OF(WING_PARITY, OUTER_WINGS)}},
    [AXES_T] = {AXES, {OF(LEVEL_CENTRES, OUTER_T), OF(WING_PARITY, OUTER_WINGS)}},

    [ORIENT_WINGS] = {ORIENT, {FOLDED(WING_SIDES, OUTER_WINGS)}},
    [ORIENT_MIDGES] = {ORIENT, {OF(MIDGE_FLIPS, MIDGES)}},
    [ORIENT_XT] = {ORIENT, {OF(RIGHT_CENTRES, OUTER_X, OUTER_T)}},
    [ORIENT_X] = {ORIENT, {OF(RIGHT_CENTRES, OUTER_X)}},

    [BELT_WINGS] = {BELT, {OF(CHOSEN_FOUR, MIDGES), OF(CHOSEN_FOUR, OUTER_WINGS)}},
    [BELT_XT] = {BELT, {OF(FRONT_CENTRES, OUTER_X, OUTER_T), OF(RIGHT_CENTRES, OUTER_X, OUTER_T)}},
    [BELT_BOTH_WINGS] = {BELT, {OF(CHOSEN_FOUR, OUTER_WINGS), OF(CHOSEN_FOUR, OUTER_LOW_WINGS)}},
    [BELT_X] = {BELT, {OF(FRONT_CENTRES, OUTER_X), OF(RIGHT_CENTRES, OUTER_X)}},

    [PAIR_WINGS] = {PAIR, {OF(PAIRING, OUTER_WINGS, MIDGES)}},
    [PAIR_BOTH_WINGS] = {PAIR,
                         {FOLDED(PAIRING, OUTER_WINGS, OUTER_LOW_WINGS), OF(TOP_CENTRES, OUTER_X)}},
    [PAIR_T] = {PAIR, {OF(PAIRING, OUTER_WINGS, MIDGES), OF(TOP_CENTRES, OUTER_T)}},
    [PAIR_XT] = {PAIR,
                 {OF(TOP_CENTRES, OUTER_X, OUTER_T), OF(FRONT_CENTRES, OUTER_X),
                  OF(RIGHT_CENTRES, OUTER_X)}},
    [PAIR_X] = {PAIR,
                {OF(TOP_CENTRES, OUTER_X), OF(FRONT_CENTRES, OUTER_X), OF(RIGHT_CENTRES, OUTER_X)}},

    [BLOCKS_TOP] = {BLOCKS, {OF(TOP_CENTRES, OBLIQUES), OF(TOP_CENTRES, INNER_X)}},
    [BLOCKS_RIGHT] = {BLOCKS, {OF(RIGHT_CENTRES, OBLIQUES), OF(RIGHT_CENTRES, INNER_X)}},
    [BLOCKS_FRONT] = {BLOCKS, {OF(FRONT_CENTRES, OBLIQUES), OF(FRONT_CENTRES, INNER_X)}},
    [BLOCKS_TOP_T] = {BLOCKS, {OF(TOP_CENTRES, OUTER_T, INNER_T)}},
    [BLOCKS_RIGHT_T] = {BLOCKS, {OF(RIGHT_CENTRES, OUTER_T, INNER_T)}},
    [BLOCKS_FRONT_T] = {BLOCKS, {OF(FRONT_CENTRES, OUTER_T, INNER_T)}},
};
