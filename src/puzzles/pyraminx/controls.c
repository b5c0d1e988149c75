/* The keys that turn the pyraminx. */
#include "puzzles/controls.h"

#include "puzzles/pyraminx/pyraminx.h"

// clang-format off
static const TurnKey turns[] = {
    TURN_KEYS("U",  "u", "U", "j", "f", .family = "U"),
    TURN_KEYS("L",  "l", "L", "d", "e", .family = "L"),
    TURN_KEYS("R",  "r", "R", "i", "k", .family = "R"),
    TURN_KEYS("B",  "b", "B", "w", "o", .family = "B"),
    TURN_KEYS("u",  "",  "",  "h", "g", .family = "u"),
    TURN_KEYS("l",  "",  "",  "v", "r", .family = "l"),
    TURN_KEYS("r",  "",  "",  "u", "m", .family = "r"),
    TURN_KEYS("b",  "",  "",  "s", "l", .family = "b"),
    TURN_KEYS("Uv", "",  "",  ";", "a", .family = "U", .mark = 'v'),
    TURN_KEYS("Lv", "",  "",  "b", "t", .family = "L", .mark = 'v'),
    TURN_KEYS("Rv", "",  "",  "y", "n", .family = "R", .mark = 'v'),
    TURN_KEYS("Bv", "",  "",  "q", "p", .family = "B", .mark = 'v'),
    {0},
};
// clang-format on

static const KeyHelp help[] = {
    {{"U", "L", "R", "B"}, "Turn a corner clockwise"},
    {{"R'"}, "Anticlockwise"},
    {{"layer-1", "R"}, "The tip alone"},
    {{NULL}, NULL},
};

const Controls pyraminx_controls = {turns, help, "corner",
                                    .tip_back = {.family = "L", .mark = 'v', .amount = -1}};
