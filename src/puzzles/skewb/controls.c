/* The keys that turn the skewb. */
#include "puzzles/controls.h"

#include "puzzles/skewb/skewb.h"

/* UL and UR are on w and e, as west and east. csTimer's main keys turn those two top corners. */
// clang-format off
static const TurnKey turns[] = {
    TURN_KEYS("R",  "r", "R", "u",   "m",   .family = "R"),
    TURN_KEYS("U",  "u", "U", "j",   "f",   .family = "U"),
    TURN_KEYS("L",  "l", "L", "v",   "r",   .family = "L"),
    TURN_KEYS("B",  "b", "B", "w",   "o",   .family = "B"),
    TURN_KEYS("F",  "f", "F", "h",   "g",   .family = "F"),
    TURN_KEYS("D",  "d", "D", "s",   "l",   .family = "D"),
    TURN_KEYS("UL", "w", "W", "d",   "e",   .family = "UL"),
    TURN_KEYS("UR", "e", "E", "i",   "k",   .family = "UR"),
    TURN_KEYS("x",  "x", "X", "t y", "b n", .family = "x"),
    TURN_KEYS("y",  "y", "Y", ";",   "a",   .family = "y"),
    TURN_KEYS("z",  "z", "Z", "p",   "q",   .family = "z"),
    {0},
};
// clang-format on

static const KeyHelp help[] = {
    {{"R", "U", "L", "B", "F", "D"}, "Turn a corner clockwise"},
    {{"UL", "UR"}, "The corners UL and UR"},
    {{"R'"}, "Anticlockwise"},
    {{"x", "y", "z"}, "Rotations"},
    {{NULL}, NULL},
};

const Controls skewb_controls = {turns, help, "corner", .tip_back = {.family = "x", .amount = 1}};
