/* Every screen, in each of the states in which its keys differ, and how a player gets there. */
#pragma once

#include "support/screen.h"

typedef struct {
    const char *name;
    const Screen *screen; /* Where the keys end. */
    const Screen *tab;    /* Where they start. */
    PuzzleKind puzzle;
    void (*prepare)(Stage *stage); /* Before the app starts; or NULL. */
    const char *pasted;            /* Before the keys; or NULL. */
    const char *keys;
} Situation;

/* Ended by one without a name. */
extern const Situation situations[];

const Situation *situation_named(const char *name);

/* Starts the stage's app again, and takes the way there. What the store holds may lead elsewhere.
 */
void situation_go(Stage *stage, const Situation *situation);

/* A new stage at the situation. Fails the test where that is not on the situation's screen. */
Stage *situation_reach(const Situation *situation);
