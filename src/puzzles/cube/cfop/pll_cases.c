#include "puzzles/cube/cfop/cases.h"

#include "base/memory.h"

static const Case cases[] = {
    {"Aa", "", "Corners only", "x R' U R' D2 R U' R' D2 R2 x'"},
    {"Ab", "", "Corners only", "x R2 D2 R U R' D2 R U' R x'"},
    {"E", "", "Corners only", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
    {"F", "", "Adjacent swap", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"},
    {"Ga", "", "G perms", "R2 U R' U R' U' R U' R2 U' D R' U R D'"},
    {"Gb", "", "G perms", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
    {"Gc", "", "G perms", "R2 U' R U' R U R' U R2 U D' R U' R' D"},
    {"Gd", "", "G perms", "R U R' U' D R2 U' R U' R' U R' U R2 D'"},
    {"H", "", "Edges only", "M2 U M2 U2 M2 U M2"},
    {"Ja", "", "Adjacent swap", "x R2 F R F' R U2 r' U r U2 x'"},
    {"Jb", "", "Adjacent swap", "R U R' F' R U R' U' R' F R2 U' R'"},
    {"Na", "", "Diagonal swap", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
    {"Nb", "", "Diagonal swap", "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
    {"Ra", "", "Adjacent swap", "R U' R' U' R U R D R' U' R D' R' U2 R'"},
    {"Rb", "", "Adjacent swap", "R' U2 R U2 R' F R U R' U' R' F' R2"},
    {"T", "", "Adjacent swap", "R U R' U' R' F R2 U' R' U' R U R' F'"},
    {"Ua", "", "Edges only", "M2 U M U2 M' U M2"},
    {"Ub", "", "Edges only", "M2 U' M U2 M' U' M2"},
    {"V", "", "Diagonal swap", "R' U R' U' y R' F' R2 U' R' U R' F R F"},
    {"Y", "", "Diagonal swap", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
    {"Z", "", "Edges only", "M' U M2 U M2 U M' U2 M2"},
};

const CaseSet pll_cases = {
    .name = "pll",
    .title = "PLL",
    .summary = "Finish the last layer with one algorithm",
    .goal = CFOP_PERMUTED,
    .cases = cases,
    .count = COUNT_OF(cases),
};
