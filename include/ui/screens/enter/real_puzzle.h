/* One real puzzle on the `enter` screen: its colours, what is wrong with them, and the way to solve
 * it. It keeps itself in the store. */
#pragma once

#include "model/remedy.h"
#include "modes/enter/saved_painting.h"
#include "modes/enter/walkthrough.h"
#include "ui/app.h"

typedef enum {
    REAL_PUZZLE_UNFINISHED,
    REAL_PUZZLE_IMPOSSIBLE,
    REAL_PUZZLE_READY,
    REAL_PUZZLE_WALKING
} RealPuzzlePhase;

typedef struct {
    App *app;
    const Puzzle *puzzle;
    RealPuzzlePhase phase;
    Painting painting;
    Flaw flaw; /* These three while it is impossible. */
    Remedy remedy;
    bool has_remedy;
    Walkthrough
        walk;     /* Kept while the colours are looked at again, so that the place is not lost. */
    bool planned; /* Whether the walk is for the present colours. */

    State reviewed, walk_start;
    Text saved_line; /* Only the store's jobs touch it. */
    bool changed;    /* In this sitting. */
} RealPuzzle;

void real_puzzle_open(RealPuzzle *real, App *app, const Puzzle *puzzle);
void real_puzzle_free(RealPuzzle *real);

/* Saves what was changed in this sitting again, as another program may have saved since. */
void real_puzzle_leave(RealPuzzle *real);

/* By place: the stickers to check, while it is impossible. */
const bool *real_puzzle_suspects(const RealPuzzle *real);

/* Call it after any change to the painting or the walk. */
void real_puzzle_changed(RealPuzzle *real);

/* From REAL_PUZZLE_READY to REAL_PUZZLE_WALKING, and back. */
void real_puzzle_start_walk(RealPuzzle *real);
void real_puzzle_stop_walk(RealPuzzle *real);
