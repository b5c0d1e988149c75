/* The weights and widths were found by trial, on random states. */
#include "puzzles/cube/big/phases.h"

#include "puzzles/cube/big/midges.h"

#include <stddef.h>

#define TERM(...)                                                                                  \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define TABLE(name, times) TERM(.weight = (times), .table = (name))
#define TABLE_AND_MIRROR(name, times)                                                              \
    TERM(.weight = (times), .table = (name), .also_mirrored = true)
#define UNLIKE(what, a, b, times) TERM(.weight = (times), .kind = (what), .orbits = {a, b})
#define UNLIKE_AND_MIRROR(what, a, b, times)                                                       \
    TERM(.weight = (times), .also_mirrored = true, .kind = (what), .orbits = {a, b})

/* The 5x5's five phases. */
static const BigPhase sides = {
    &any_moves,
    .terms = {TABLE(SIDES_X, 10), TABLE(SIDES_T, 10),
              UNLIKE_AND_MIRROR(SIDE_CENTRES, OUTER_X, OUTER_T, 60)},
};
static const BigPhase axes = {
    &keeping_sides,
    .terms = {TABLE(AXES_X, 10), TABLE(AXES_T, 10),
              UNLIKE_AND_MIRROR(LEVEL_CENTRES, OUTER_X, OUTER_T, 60)},
};
static const BigPhase orient = {
    &keeping_axes,
    CHOOSE_FLIPS,
    .terms = {TABLE(ORIENT_WINGS, 10), TABLE(ORIENT_MIDGES, 10), TABLE(ORIENT_XT, 20),
              UNLIKE(WING_SIDES, OUTER_WINGS, MIDGES, 55)},
};
static const BigPhase belt = {
    &keeping_orientation,
    CHOOSE_FOUR,
    .terms = {TABLE_AND_MIRROR(BELT_WINGS, 10), TABLE(BELT_BOTH_WINGS, 10), TABLE(BELT_XT, 22)},
};
static const BigPhase pair = {
    &keeping_belt,
    .terms = {TABLE_AND_MIRROR(PAIR_T, 10), TABLE(PAIR_BOTH_WINGS, 10), TABLE(PAIR_XT, 10)},
};

/* The same for the inside of the 6x6, which is a 4x4 and has no T-centres. */
static const BigPhase sides_4 = {&any_moves, .terms = {TABLE(SIDES_X, 10)}};
static const BigPhase axes_4 = {&keeping_sides, .terms = {TABLE(AXES_X, 10)}};
static const BigPhase orient_4 = {
    &keeping_axes,
    CHOOSE_FLIPS,
    .terms = {TABLE(ORIENT_WINGS, 10), TABLE(ORIENT_X, 20)},
};
static const BigPhase belt_4 = {
    &keeping_orientation,
    CHOOSE_FOUR,
    .terms = {TABLE_AND_MIRROR(BELT_WINGS, 10), TABLE(BELT_BOTH_WINGS, 10), TABLE(BELT_X, 25)},
};
static const BigPhase pair_4 = {
    &keeping_belt,
    .terms = {TABLE_AND_MIRROR(PAIR_WINGS, 15), TABLE(PAIR_BOTH_WINGS, 10), TABLE(PAIR_X, 10)},
};

/* Bars join the obliques along each side of a face, so that they move as one T-centre. */
static const BigPhase side_bars_6 = {
    &keeping_inner_sides,
    .terms = {UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 20)},
};
static const BigPhase level_bars_6 = {
    &keeping_inner_axes,
    .terms = {UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 20)},
};
static const BigPhase side_bars_7 = {
    &keeping_inner_sides,
    .terms = {UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, OUTER_T, 20),
              UNLIKE(SIDE_CENTRES, RIGHT_OBLIQUES, OUTER_T, 20),
              UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 5)},
};
static const BigPhase level_bars_7 = {
    &keeping_inner_axes,
    .terms = {UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, OUTER_T, 20),
              UNLIKE(LEVEL_CENTRES, RIGHT_OBLIQUES, OUTER_T, 20),
              UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 5)},
};

/* Blocks join each inner centre with those outside it, so that solving the inside solves them. */
static const BigPhase blocks_6 = {
    &keeping_all_axes,
    .terms = {TABLE(BLOCKS_TOP, 10), TABLE(BLOCKS_RIGHT, 10), TABLE(BLOCKS_FRONT, 10)},
};
static const BigPhase blocks_7 = {
    &keeping_all_axes,
    .terms = {TABLE(BLOCKS_TOP, 10), TABLE(BLOCKS_RIGHT, 10), TABLE(BLOCKS_FRONT, 10),
              TABLE(BLOCKS_TOP_T, 30), TABLE(BLOCKS_RIGHT_T, 30), TABLE(BLOCKS_FRONT_T, 30)},
};

enum { OUTER, INNER };

static const BigStage five[] = {
    {&sides, OUTER, 22000, 500, "yz", NULL},  {&axes, OUTER, 20000, 200, "", NULL},
    {&orient, OUTER, 16000, 200, "yz", NULL}, {&belt, OUTER, 19000, 400, "x", NULL},
    {&pair, OUTER, 18000, 16, "", NULL},      {0},
};

static const BigStage six[] = {
    {&sides_4, INNER, 1000, 200, "yz", NULL},
    {&side_bars_6, OUTER, 8000, 500, "", NULL},
    {&sides, OUTER, 12000, 200, "", NULL},
    {&axes_4, INNER, 1000, 200, "", NULL},
    {&level_bars_6, OUTER, 8000, 500, "", NULL},
    {&axes, OUTER, 12000, 200, "", NULL},
    {&blocks_6, OUTER, 12000, 100, "", NULL},
    {&orient_4, INNER, 4000, 200, "yz", NULL},
    {&belt_4, INNER, 12000, 400, "x", midges_invent},
    {&pair_4, INNER, 12000, 100, "", NULL},
    {&orient, OUTER, 8000, 200, "yz", midges_match_inner_wings},
    {&belt, OUTER, 18000, 400, "x", NULL},
    {&pair, OUTER, 16000, 16, "", NULL},
    {0},
};

static const BigStage seven[] = {
    {&sides, INNER, 8000, 200, "yz", NULL},       {&side_bars_7, OUTER, 16000, 500, "", NULL},
    {&sides, OUTER, 8000, 200, "", NULL},         {&axes, INNER, 8000, 200, "", NULL},
    {&level_bars_7, OUTER, 16000, 500, "", NULL}, {&axes, OUTER, 8000, 200, "", NULL},
    {&blocks_7, OUTER, 16000, 100, "", NULL},     {&orient, INNER, 8000, 200, "yz", NULL},
    {&belt, INNER, 18000, 400, "x", NULL},        {&pair, INNER, 12000, 100, "", NULL},
    {&orient, OUTER, 8000, 200, "yz", NULL},      {&belt, OUTER, 18000, 400, "x", NULL},
    {&pair, OUTER, 12000, 16, "", NULL},          {0},
};

const BigStage *big_stages(int size)
{
    static const BigStage *const stages[] = {five, six, seven};
    return stages[size - SMALLEST_BIG_CUBE];
}
