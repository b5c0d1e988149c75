#include "puzzles/cube/big/phases.h"

#include "puzzles/cube/big/midges.h"

#define TABLE(name, tenths)                                                                        \
    {                                                                                              \
        .weight = (tenths), .table = (name)                                                        \
    }
#define TABLE_AND_MIRROR(name, tenths)                                                             \
    {                                                                                              \
        .weight = (tenths), .table = (name), .also_mirrored = true                                 \
    }
#define UNLIKE(what, a, b, tenths)                                                                 \
    {                                                                                              \
        .weight = (tenths), .kind = (what), .orbits = { a, b }                                     \
    }

static const BigPhase sides = {
    &any_moves,
    NO_CHOICE,
    {TABLE(SIDES_X, 10), TABLE(SIDES_T, 10), UNLIKE(SIDE_CENTRES, OUTER_X, OUTER_T, 8)}};
static const BigPhase axes = {
    &keeping_sides,
    NO_CHOICE,
    {TABLE(AXES_X, 10), TABLE(AXES_T, 10), UNLIKE(LEVEL_CENTRES, OUTER_X, OUTER_T, 8)}};
static const BigPhase orient = {&keeping_axes,
                                CHOOSE_FLIPS,
                                {TABLE(ORIENT_WINGS, 10), TABLE(ORIENT_MIDGES, 10),
                                 TABLE(ORIENT_XT, 20),
                                 UNLIKE(WING_SIDES, OUTER_WINGS, MIDGES, 15)}};
static const BigPhase belt = {
    &keeping_orientation,
    CHOOSE_FOUR,
    {TABLE_AND_MIRROR(BELT_WINGS, 10), TABLE(BELT_XT, 20), TABLE(BELT_T, 10)}};
static const BigPhase pair = {
    &keeping_belt,
    NO_CHOICE,
    {TABLE_AND_MIRROR(PAIR_X, 5), TABLE_AND_MIRROR(PAIR_T, 5), TABLE(PAIR_XT, 15)}};

static const BigPhase sides_4 = {&any_moves, NO_CHOICE, {TABLE(SIDES_X, 10)}};
static const BigPhase axes_4 = {&keeping_sides, NO_CHOICE, {TABLE(AXES_X, 10)}};
static const BigPhase orient_4 = {
    &keeping_axes, CHOOSE_FLIPS, {TABLE(ORIENT_WINGS, 10), TABLE(ORIENT_X, 20)}};
static const BigPhase belt_4 = {
    &keeping_orientation, CHOOSE_FOUR, {TABLE_AND_MIRROR(BELT_WINGS, 10), TABLE(BELT_X, 20)}};
static const BigPhase pair_4 = {
    &keeping_belt, NO_CHOICE, {TABLE_AND_MIRROR(PAIR_X, 10), TABLE(PAIR_X_ALONE, 5)}};

static const BigPhase side_bars_6 = {
    &keeping_inner_sides, NO_CHOICE, {UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 20)}};
static const BigPhase level_bars_6 = {
    &keeping_inner_axes, NO_CHOICE, {UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 20)}};
static const BigPhase blocks_6 = {
    &keeping_all_axes,
    NO_CHOICE,
    {TABLE(BLOCKS_TOP, 10), TABLE(BLOCKS_RIGHT, 10), TABLE(BLOCKS_FRONT, 10)}};

static const BigPhase side_bars_7 = {&keeping_inner_sides,
                                     NO_CHOICE,
                                     {UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, OUTER_T, 20),
                                      UNLIKE(SIDE_CENTRES, RIGHT_OBLIQUES, OUTER_T, 20),
                                      UNLIKE(SIDE_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 5)}};
static const BigPhase level_bars_7 = {&keeping_inner_axes,
                                      NO_CHOICE,
                                      {UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, OUTER_T, 20),
                                       UNLIKE(LEVEL_CENTRES, RIGHT_OBLIQUES, OUTER_T, 20),
                                       UNLIKE(LEVEL_CENTRES, LEFT_OBLIQUES, RIGHT_OBLIQUES, 5)}};
static const BigPhase blocks_7 = {&keeping_all_axes,
                                  NO_CHOICE,
                                  {TABLE(BLOCKS_TOP, 10), TABLE(BLOCKS_RIGHT, 10),
                                   TABLE(BLOCKS_FRONT, 10), TABLE(BLOCKS_TOP_T, 10),
                                   TABLE(BLOCKS_RIGHT_T, 10), TABLE(BLOCKS_FRONT_T, 10)}};

enum { OUTER, INNER };

static const BigStage five[] = {
    {&sides, OUTER, 4000, 100, 3, 5, 1, 0, NULL},  {&axes, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&orient, OUTER, 4000, 100, 3, 5, 1, 0, NULL}, {&belt, OUTER, 8000, 100, 3, 5, 1, 0, NULL},
    {&pair, OUTER, 4000, 100, 3, 5, 1, 0, NULL},   {0},
};

static const BigStage six[] = {
    {&sides_4, INNER, 1000, 100, 3, 5, 1, 0, NULL},
    {&side_bars_6, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&sides, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&axes_4, INNER, 1000, 100, 3, 5, 1, 0, NULL},
    {&level_bars_6, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&axes, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&blocks_6, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&orient_4, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&belt_4, INNER, 8000, 100, 3, 5, 1, 0, midges_invent},
    {&pair_4, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&orient, OUTER, 4000, 100, 3, 5, 1, 0, midges_match_inner_wings},
    {&belt, OUTER, 8000, 100, 3, 5, 1, 0, NULL},
    {&pair, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {0},
};

static const BigStage seven[] = {
    {&sides, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&side_bars_7, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&sides, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&axes, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&level_bars_7, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&axes, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&blocks_7, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&orient, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&belt, INNER, 8000, 100, 3, 5, 1, 0, NULL},
    {&pair, INNER, 4000, 100, 3, 5, 1, 0, NULL},
    {&orient, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {&belt, OUTER, 8000, 100, 3, 5, 1, 0, NULL},
    {&pair, OUTER, 4000, 100, 3, 5, 1, 0, NULL},
    {0},
};

const BigStage *big_stages(int size)
{
    static const BigStage *const stages[] = {five, six, seven};
    return stages[size - SMALLEST_BIG_CUBE];
}
