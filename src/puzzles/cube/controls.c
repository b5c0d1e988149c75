/* The keys that turn a cube. */
#include "puzzles/controls.h"

#include "base/number.h"
#include "puzzles/cube/cube.h"

#include <string.h>

enum { LAST_INNER_LAYER = -1 };

// clang-format off
static const TurnKey turns[] = {
    TURN_KEYS("U",  "u", "U", "j", "f", .family = "U"),
    TURN_KEYS("D",  "d", "D", "s", "l", .family = "D"),
    TURN_KEYS("L",  "l", "L", "d", "e", .family = "L"),
    TURN_KEYS("R",  "r", "R", "i", "k", .family = "R"),
    TURN_KEYS("F",  "f", "F", "h", "g", .family = "F"),
    TURN_KEYS("B",  "b", "B", "w", "o", .family = "B"),
    TURN_KEYS("Uw", "",  "",  ",", "c", .family = "U", .mark = 'w'),
    TURN_KEYS("Dw", "",  "",  "z", "/", .family = "D", .mark = 'w'),
    TURN_KEYS("Lw", "",  "",  "v", "r", .family = "L", .mark = 'w'),
    TURN_KEYS("Rw", "",  "",  "u", "m", .family = "R", .mark = 'w'),
    TURN_KEYS("Fw", "",  "",  "",  "",  .family = "F", .mark = 'w'),
    TURN_KEYS("Bw", "",  "",  "",  "",  .family = "B", .mark = 'w'),
    /* From the 4x4 up, csTimer gives the keys of M to the second layers, and those of E and S to
     * all the inner layers together. */
    TURN_KEYS_FROM(4, "2L", "", "", "5", "x", .family = "L", .to = 2),
    TURN_KEYS_FROM(4, "2R", "", "", ".", "6", .family = "R", .to = 2),
    TURN_KEYS_FROM(4, "Ew", "", "", "2", "9", .family = "D", .from = 2, .to = LAST_INNER_LAYER),
    TURN_KEYS_FROM(4, "Sw", "", "", "0", "1", .family = "F", .from = 2, .to = LAST_INNER_LAYER),
    TURN_KEYS("M", "m", "M", "5 6", "x .", .family = "M"),
    TURN_KEYS("E", "e", "E", "2",   "9",   .family = "E"),
    TURN_KEYS("S", "s", "S", "0",   "1",   .family = "S"),
    TURN_KEYS("x", "x", "X", "t y", "b n", .family = "x"),
    TURN_KEYS("y", "y", "Y", ";",   "a",   .family = "y"),
    TURN_KEYS("z", "z", "Z", "p",   "q",   .family = "z"),
    {0},
};
// clang-format on

static const KeyHelp help[] = {
    {{"U", "D", "L", "R", "F", "B"}, "Turn a face clockwise"},
    {{"R'"}, "Anticlockwise"},
    {{"layer-2", "R"}, "The second layer alone"},
    {{"wide", "R"}, "Wide: two layers"},
    {{"M", "E", "S", "x", "y", "z"}, "Slices; rotations"},
    {{NULL}, NULL},
};

static Spelling reach(const Puzzle *puzzle, Spelling spelling, const int extra_depth[HANDS])
{
    if (spelling.to == LAST_INNER_LAYER)
        spelling.to = puzzle->layer_count - 1;
    int extra = strcmp(spelling.family, "L") == 0   ? extra_depth[LEFT_HAND]
                : strcmp(spelling.family, "R") == 0 ? extra_depth[RIGHT_HAND]
                                                    : 0;
    if (extra == 0)
        return spelling;
    bool is_slice = spelling.to > 0;
    spelling.to = min_int((is_slice || spelling.mark ? 2 : 1) + extra, puzzle->layer_count);
    spelling.mark = is_slice ? 0 : 'w';
    return spelling;
}

const Controls cube_controls = {turns, help, "face", .tip_back = {.family = "x", .amount = 1},
                                .reach = reach};

static const KeyHelp help_2x2[] = {
    {{"U", "D", "L", "R", "F", "B"}, "Turn a face clockwise"},
    {{"R'"}, "Anticlockwise"},
    {{"x", "y", "z"}, "Rotations"},
    {{NULL}, NULL},
};

const Controls cube_2x2_controls = {turns, help_2x2, "face",
                                    .tip_back = {.family = "x", .amount = 1}};
