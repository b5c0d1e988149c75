/* Beginnings of a solution, as one phase hands them to the next. */
#pragma once

#include "model/state.h"

enum { LONGEST_LINE = 250 };

/* Some moves from the position to be solved, and the 7x7 that they lead to. */
typedef struct {
    State state;
    int count;
    int length; /* The moves that are not rotations. */
    Move moves[LONGEST_LINE];
} BigLine;

/* The shortest come first. Release `lines` with free(). */
typedef struct {
    BigLine *lines;
    int count;
} BigLines;
