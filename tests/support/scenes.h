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
} Scene;

/* Ended by one without a name. */
extern const Scene scenes[];

/* Starts the stage's app again, and takes the way there. What the store holds may lead elsewhere.
 */
void scene_go(Stage *stage, const Scene *scene);

/* A new stage at the scene. Fails the test where that is not on the scene's screen. */
Stage *scene_reach(const Scene *scene);
