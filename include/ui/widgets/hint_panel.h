/* How a hint is shown: in words beside the puzzle, and as marks on it. */
#pragma once

#include "render/picture.h"
#include "teach/coach.h"
#include "ui/widgets/flow.h"

/* The rows that a whole hint takes at 80x24. */
enum { HINT_ROWS = 7 };

/* How much of a hint is given away. */
typedef enum {
    REVEAL_AIM,  /* The piece and its goal only. */
    REVEAL_MOVE, /* Also why, and the moves: for someone with a real puzzle. */
    REVEAL_KEYS, /* Also the keys that make the next move. */
} Reveal;

/* The step, the reason, and the moves with the current one marked. Where one row is lacking the
 * step is left out, and where more are it is the reason that is cut. */
void flow_hint(Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal);

/* The rows that would be left under the whole hint; below 0 where it does not fit. */
int flow_hint_spare_rows(const Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal);

/* "press Shift+R", on which a click makes the hinted move. */
void flow_move_keys(Flow *flow, const Puzzle *puzzle, Move move);

/* The piece, its goal, and an arrow on the layer to turn. */
Marks hint_marks(const Puzzle *puzzle, const Hint *hint, Reveal reveal);

/* Fades the stickers that do not matter to the hint's step, in a puzzle that is in this state. */
void hint_dim(Marks *marks, const Teacher *teacher, const Hint *hint, const State *state);

/* The line for a screen's table of actions that switches that on and off. */
#define DIM_ACTION(toggle, available)                                                              \
    {                                                                                              \
        "dim", "j F3", NULL, "Dim what can wait", toggle, 0, available                             \
    }
