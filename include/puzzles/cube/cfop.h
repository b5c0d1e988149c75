/* How far a 3x3 has come by CFOP, the method of most speedcubers. */
#pragma once

#include "model/state.h"

typedef enum {
    CFOP_NOTHING,
    CFOP_CROSS,
    CFOP_FIRST_PAIR,
    CFOP_SECOND_PAIR,
    CFOP_THIRD_PAIR,
    CFOP_LAST_PAIR,
    CFOP_ORIENTED,
    CFOP_PERMUTED
} CfopStage;

/* The last stage that is complete with all before it, for a cross of that colour on any side. */
CfopStage cfop_stage(const Puzzle *puzzle, const State *state, Colour cross);

/* Whether the whole layer under that centre is solved. */
bool cfop_first_layer_is_solved(const Puzzle *puzzle, const State *state, Colour cross);

/* What is done to reach a stage: "Cross", "Pair 2", "OLL". */
const char *cfop_stage_name(CfopStage stage);
