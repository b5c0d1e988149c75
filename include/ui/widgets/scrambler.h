/* Keeps the next scramble of a puzzle drawn ahead, so that asking for one never waits. */
#pragma once

#include "ui/app.h"

typedef struct Drawing Drawing;

typedef struct {
    App *app;
    const Puzzle *puzzle;
    Random random;
    Alg next;         /* Empty until it is ready. */
    Drawing *drawing; /* The job under way. */
} Scrambler;

/* Starts, or starts again, on the scrambles of a seed. A zeroed Scrambler may be started, and must
 * then stay where it is. */
void scrambler_start(Scrambler *scrambler, App *app, const Puzzle *puzzle, uint64_t seed);
void scrambler_free(Scrambler *scrambler);

/* The next scramble, which is the caller's to free. */
Alg scrambler_take(Scrambler *scrambler);
