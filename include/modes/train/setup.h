/* The moves that put a drill on a real puzzle. Finding them takes a search. */
#pragma once

#include "modes/train/drill_session.h"

/* It shares only the puzzle with its session, so setup_find may run on another thread. */
typedef struct {
    const Puzzle *puzzle;
    Drill drill; /* Empty for a step of the guide. */
    State start;
    Random random;

    Alg moves;   /* They lead from solved to the drill without showing its solution, */
    int holding; /* with the puzzle held so. */
} Setup;

/* For the session's present drill. It has no moves until setup_find. */
Setup setup_of(DrillSession *session);
void setup_find(Setup *setup);
void setup_free(Setup *setup);

/* Adds "Hold yellow on top and green in front." */
void setup_describe_holding(const Setup *setup, Text *text);
