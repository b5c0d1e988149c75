#include "puzzles/cube/sets/sets.h"

#include "base/memory.h"

/* The texts beside this file: see sets.mk. */
extern const char set_f2l[], set_oll[], set_pll[], set_2look_oll[], set_2look_pll[], set_coll[],
    set_cmll[], set_wv[], set_ortega_oll[], set_pbl[], set_cll[];

#define TOP_CORNERS "UFR UFL UBR UBL "
#define BOTTOM_CORNERS "DFR DFL DBR DBL "
#define TOP_EDGES "UF UR UB UL "
#define CROSS "U D F B R L DF DR DB DL "
#define OTHER_SLOTS "BR DBR BL DBL FL DFL "
#define F2L CROSS OTHER_SLOTS "FR DFR "
#define BLOCKS "L R DL DR FR FL BR BL " BOTTOM_CORNERS

#define KEEPS_F2L .reference = "DF", .kept = "the first two layers", .from_above = true
#define U_PERM "R U' R U R U R U' R' U' R2"

static const GoalDefinition goals_3x3[] = {
    {"f2l", "Put the corner and its edge into the front-right slot.", "DF",
     .before = {.solved = CROSS OTHER_SLOTS}, .after = {.solved = F2L},
     .kept = "the cross or another slot", .telling = CROSS "FR DFR", .later_sets = {"oll", "pll"}},
    {"wv", "Put the pair in so that the top becomes one colour.", "DF",
     .before = {.solved = CROSS OTHER_SLOTS}, .after = {F2L, TOP_EDGES TOP_CORNERS},
     .kept = "the cross or another slot", .from_above = true, .later_sets = {"pll"}},
    {"eo", "Make a cross on the top.", KEEPS_F2L, .before = {.solved = F2L},
     .after = {F2L, TOP_EDGES}, .later_sets = {"coll", "pll"}},
    {"oll", "Make the top one colour.", KEEPS_F2L, .before = {.solved = F2L},
     .after = {F2L, TOP_EDGES TOP_CORNERS}, .later_sets = {"pll"}},
    {"coll", "Solve the top's corners, and keep its cross.", "DF", .before = {F2L, TOP_EDGES},
     .after = {F2L TOP_CORNERS, TOP_EDGES}, .kept = "the first two layers or the top's cross",
     .from_above = true, .mixers = {"U", U_PERM}},
    {"cmll", "Solve the top's corners, and keep the two blocks.", "DBL",
     .before = {.solved = BLOCKS}, .after = {.solved = BLOCKS TOP_CORNERS},
     .kept = "the two blocks", .from_above = true, .mixers = {"U", "M' U M", "M U M'", "M2 U M2"}},
    {"pll", "Finish the cube.", "DF", .before = {F2L, TOP_EDGES TOP_CORNERS},
     .after = {.solved = F2L TOP_EDGES TOP_CORNERS},
     .kept = "the first two layers or the top's colour", .ends_solved = true, .from_above = true},
    {"ll", "Finish the cube.", KEEPS_F2L, .before = {.solved = F2L},
     .after = {.solved = F2L TOP_EDGES TOP_CORNERS}, .ends_solved = true, .is_assumed = true},
};

static const GoalDefinition goals_2x2[] = {
    {"oll", "Make the top one colour, and keep the bottom so.", "DBL",
     .before = {.oriented = BOTTOM_CORNERS}, .after = {.oriented = BOTTOM_CORNERS TOP_CORNERS},
     .kept = "the bottom face", .from_above = true,
     .mixers = {"U", "D", "R2 F2 R2", "R2 U' B2 U2 R2 U' R2"}},
    {"pbl", "Finish the cube.", "DBL", .before = {.oriented = BOTTOM_CORNERS TOP_CORNERS},
     .after = {.solved = BOTTOM_CORNERS TOP_CORNERS}, .kept = "the top or bottom face",
     .ends_solved = true, .any_hold = true},
    {"cll", "Finish the cube.", "DBL", .before = {.solved = BOTTOM_CORNERS},
     .after = {.solved = BOTTOM_CORNERS TOP_CORNERS}, .kept = "the first layer",
     .ends_solved = true, .from_above = true, .is_assumed = true},
};

static BuiltInSet sets_3x3[] = {
    {"f2l", set_f2l, NULL},
    {"oll", set_oll, NULL},
    {"pll", set_pll, NULL},
    {"2look-oll", set_2look_oll, NULL},
    {"2look-pll", set_2look_pll, NULL},
    {"coll", set_coll, NULL},
    {"cmll", set_cmll, NULL},
    {"wv", set_wv, NULL},
};

static BuiltInSet sets_2x2[] = {
    {"ortega-oll", set_ortega_oll, NULL},
    {"pbl", set_pbl, NULL},
    {"cll", set_cll, NULL},
};

const CaseLibrary cases_2x2 = {sets_2x2, COUNT_OF(sets_2x2), goals_2x2, COUNT_OF(goals_2x2)};
const CaseLibrary cases_3x3 = {sets_3x3, COUNT_OF(sets_3x3), goals_3x3, COUNT_OF(goals_3x3)};
