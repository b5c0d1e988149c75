/* The keys that turn the FTO. */
#include "puzzles/controls.h"

#include "puzzles/fto/fto.h"

/* BL and BR take a pair of spare keys, the left face on the left key. T turns like a cube's S. */
// clang-format off
static const TurnKey turns[] = {
    TURN_KEYS("U",  "u", "U", "j", "f", .family = "U"),
    TURN_KEYS("F",  "f", "F", "h", "g", .family = "F"),
    TURN_KEYS("R",  "r", "R", "i", "k", .family = "R"),
    TURN_KEYS("L",  "l", "L", "d", "e", .family = "L"),
    TURN_KEYS("B",  "b", "B", "w", "o", .family = "B"),
    TURN_KEYS("D",  "d", "D", "s", "l", .family = "D"),
    TURN_KEYS("BL", "z", "Z", "c", "3", .family = "BL"),
    TURN_KEYS("BR", "x", "X", "8", ",", .family = "BR"),
    TURN_KEYS("Rw", "",  "",  "u", "m", .family = "R", .mark = 'w'),
    TURN_KEYS("Lw", "",  "",  "v", "r", .family = "L", .mark = 'w'),
    TURN_KEYS("y",  "y", "Y", ";", "a", .family = "U", .mark = 'v'),
    TURN_KEYS("Rv", "",  "",  "y", "n", .family = "R", .mark = 'v'),
    TURN_KEYS("Lv", "",  "",  "b", "t", .family = "L", .mark = 'v'),
    TURN_KEYS("T",  "s", "S", "p", "q", .family = "T"),
    {0},
};
// clang-format on

static const KeyHelp help[] = {
    {{"U", "F", "R", "L", "B", "D"}, "Turn a face clockwise"},
    {{"BL", "BR"}, "The faces BL and BR"},
    {{"R'"}, "Anticlockwise"},
    {{"wide", "R"}, "Wide: two layers"},
    {{"y", "T"}, "Rotations Uv and T"},
    {{NULL}, NULL},
};

const Controls fto_controls = {turns, help, "face",
                               .tip_back = {.family = "R", .mark = 'v', .amount = 1},
                               .rotates_by_last_layer = true};
