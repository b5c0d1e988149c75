/* The phases that reduce a 5x5, a 6x6 or a 7x7 to a 3x3, as data. */
#pragma once

#include "puzzles/cube/big/tables.h"

enum { MOST_TERMS = 8, SMALLEST_BIG_CUBE = 5 };

/* A part of a position's cost. */
typedef struct {
    int weight; /* In tenths. */
    TableName table;
    bool also_mirrored;
    /* Without a table, the cost is the number of places where these two orbits' features differ. */
    FeatureKind kind;
    Orbit orbits[2];
} CostTerm;

typedef enum { NO_CHOICE, CHOOSE_FLIPS, CHOOSE_FOUR } ChoiceKind;

/* A phase is done when the cost is 0. */
typedef struct {
    const MoveSet *moves;
    ChoiceKind choice; /* See feature.h. Every choice is tried. */
    CostTerm terms[MOST_TERMS];
} BigPhase;

/* A phase as one size uses it. */
typedef struct {
    const BigPhase *phase;
    bool inner; /* On the inner orbits in place of the outer, with the third layers for the second.
                 */
    int width;  /* The positions that are kept after each move. */
    int wanted; /* The most lines that are handed on. */
    int power, patience, extra, witness;
    void (*prepare)(const Puzzle *seven, State *state); /* For each start, or NULL. */
} BigStage;

/* They end with one that has no phase. */
const BigStage *big_stages(int size);
