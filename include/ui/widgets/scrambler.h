/* Generates a puzzle's next scramble ahead of time, in the background. */
#pragma once

#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"
#include "ui/widgets/computation.h"

typedef struct {
    const Puzzle *puzzle;
    Random random;
    Text next; /* Empty until it is ready. */
    Computation generating;
    ScrambleRecipe recipe;
    int cubes; /* In multi-blind, where a scramble is a list; otherwise 0. */
} Scrambler;

/* Starts, or starts again, on the scrambles of a seed. A zeroed Scrambler may be started, and must
 * then stay where it is. */
void scrambler_start(Scrambler *scrambler, App *app, const Puzzle *puzzle, uint64_t seed);
/* The same for an event's scrambles. */
void scrambler_start_event(Scrambler *scrambler, App *app, const Puzzle *puzzle,
                           ScrambleRecipe recipe, int cubes, uint64_t seed);
void scrambler_free(Scrambler *scrambler);

/* If it is not ready, it is being generated, and the screen is redrawn once it is. */
bool scrambler_is_ready(Scrambler *scrambler);

/* The next scramble, which is the caller's to free. One that is not ready is generated here and
 * now, which can take tens of milliseconds: that is only for a key typed ahead that needs it. */
Text scrambler_take_text(Scrambler *scrambler);

/* The same as moves, for a puzzle with layers. */
Alg scrambler_take(Scrambler *scrambler);
