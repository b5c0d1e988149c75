/* The keys that turn the megaminx. */
#include "puzzles/controls.h"

#include "puzzles/megaminx/megaminx.h"

/* The faces of two letters take pairs of spare keys, the left face on the left key. csTimer has no
 * keys for BL, FL, FR, B and D, so they get those of a cube's slices and of Dw. */
// clang-format off
static const TurnKey turns[] = {
    TURN_KEYS("U",  "u", "U", "j", "f", .family = "U"),
    TURN_KEYS("F",  "f", "F", "h", "g", .family = "F"),
    TURN_KEYS("R",  "r", "R", "i", "k", .family = "R"),
    TURN_KEYS("L",  "l", "L", "d", "e", .family = "L"),
    TURN_KEYS("B",  "b", "B", "0", "1", .family = "B"),
    TURN_KEYS("D",  "d", "D", "z", "/", .family = "D"),
    TURN_KEYS("BL", "w", "W", "2", "9", .family = "BL"),
    TURN_KEYS("BR", "e", "E", "w", "o", .family = "BR"),
    TURN_KEYS("FL", "s", "S", "5", "6", .family = "FL"),
    TURN_KEYS("FR", "m", "M", ".", "x", .family = "FR"),
    TURN_KEYS("DL", "z", "Z", "c", ",", .family = "DL"),
    TURN_KEYS("DR", "x", "X", "s", "l", .family = "DR"),
    TURN_KEYS("Rw", "",  "",  "u", "m", .family = "DR", .mark = 'w'),
    TURN_KEYS("Lw", "",  "",  "v", "r", .family = "DL", .mark = 'w'),
    TURN_KEYS("y",  "y", "Y", ";", "a", .family = "y"),
    TURN_KEYS("Rv", "",  "",  "y", "n", .family = "R", .mark = 'v'),
    TURN_KEYS("Lv", "",  "",  "b", "t", .family = "L", .mark = 'v'),
    TURN_KEYS("Fv", "",  "",  "p", "q", .family = "F", .mark = 'v'),
    {0},
};
// clang-format on

static const KeyHelp help[] = {
    {{"U", "F", "R", "L", "B", "D"}, "Turn a face clockwise"},
    {{"BL", "BR", "FL", "FR", "DL", "DR"}, "BL BR FL FR DL DR"},
    {{"R'"}, "Anticlockwise"},
    {{"layer-3", "R"}, "Rotate round a face"},
    {{NULL}, NULL},
};

const Controls megaminx_controls = {turns, help, "face",
                                    .tip_back = {.family = "R", .mark = 'v', .amount = 1},
                                    .rotates_by_last_layer = true};
