/* One real puzzle on the `enter` screen: its colours, what is wrong with them, and the way to solve
 * it. It keeps itself in the store. */
#pragma once

#include "model/remedy.h"
#include "modes/enter/draft.h"
#include "modes/enter/walk.h"
#include "ui/app.h"

typedef enum { DESK_UNFINISHED, DESK_IMPOSSIBLE, DESK_READY, DESK_WALKING } DeskPhase;

typedef struct {
    App *app;
    const Puzzle *puzzle;
    DeskPhase phase;
    Painting painting;
    Flaw flaw; /* These three while it is impossible. */
    Remedy remedy;
    bool has_remedy;
    Walk walk;    /* Kept while the colours are looked at again, so that the place is not lost. */
    bool planned; /* Whether the walk is for the present colours. */

    State reviewed, walk_start;
    bool unsaved, saving, save_failed;
} Desk;

void desk_open(Desk *desk, App *app, const Puzzle *puzzle);
void desk_free(Desk *desk);

/* By place: the stickers to check, while it is impossible. */
const bool *desk_suspects(const Desk *desk);

/* Call it after any change to the painting or the walk. */
void desk_changed(Desk *desk);

/* From DESK_READY to DESK_WALKING, and back. */
void desk_start_walk(Desk *desk);
void desk_stop_walk(Desk *desk);
