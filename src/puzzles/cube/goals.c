#include "puzzles/cube/goals.h"

#define CENTRES "U D F B R L "
#define CROSS CENTRES "DF DR DB DL "
#define F2L CROSS "FR DFR BR DBR BL DBL FL DFL"
#define AXES "U D", "F B", "R L"

/* Each edge by the sticker that is on the top, or else the front or back, while it is oriented. */
#define TOP_AND_BOTTOM_EDGES "UF UR UB UL DF DR DB DL "
#define MIDDLE_EDGES "FR FL BR BL "
#define ORIENTED_EDGES TOP_AND_BOTTOM_EDGES MIDDLE_EDGES
#define TOP_CORNERS "UFR UFL UBR UBL "
#define BOTTOM_CORNERS "DFR DFL DBR DBL "
#define CORNERS "UFR UFL UBR UBL DFR DFL DBR DBL"

const NamedGoal goals_2x2[] = {
    {"face", .groups = {BOTTOM_CORNERS}},
    {"layer", BOTTOM_CORNERS, .free_moves = "y"},
    {0},
};

const NamedGoal goals_3x3[] = {
    {"cross", .solved = CROSS},
    {"xcross", .solved = CROSS "FR DFR"},
    {"xxcross", .solved = CROSS "FR DFR BR DBR"},
    {"eo", .groups = {ORIENTED_EDGES, AXES}},
    {"eoline", CENTRES "DF DB", .groups = {ORIENTED_EDGES}},
    {"eocross", CROSS, .groups = {ORIENTED_EDGES}},
    {"dr", .groups = {MIDDLE_EDGES, TOP_AND_BOTTOM_EDGES, CORNERS, AXES}},
    /* Half turns reach only 96 orders of the corners, so those are listed rather than grouped. */
    {"htr", CORNERS, .groups = {MIDDLE_EDGES, "UF UB DF DB", "UR UL DR DL", AXES},
     .free_moves = "U2 D2 F2 B2 R2 L2"},
    {"2x2x2", .solved = "D B L DB DL BL DBL"},
    {"2x2x3", .solved = "D B L F DB DL DF BL FL DBL DFL"},
    {"first-block", .solved = "L DL FL BL DFL DBL"},
    {"f2l", .solved = F2L},
    {"oll", F2L, .groups = {"UF UR UB UL", TOP_CORNERS}},
    {0},
};
