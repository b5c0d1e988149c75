/* The phases that reduce a 5x5, a 6x6 or a 7x7 to a 3x3, as data. src/SOLVERS.md explains them. */
#pragma once

#include "puzzles/cube/big/tables.h"

enum { MOST_TERMS = 6, SMALLEST_BIG_CUBE = 5 };

/* A part of a position's cost. */
typedef struct {
    int weight;
    TableName table;
    bool also_mirrored; /* It counts a second time, for the cube in a mirror. */
    /* Without a table, the cost is the number of bits in which this feature of two orbits differs:
     * the number of neighbouring pieces that do not match. */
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
    /* On the inner orbits in place of the outer, and the third layers for the second. */
    bool inner;
    int width;             /* The positions that are kept after each move. */
    int wanted;            /* The most lines that are handed on. */
    const char *rotations; /* Each start is also tried after each of these: x, y or z. */
    void (*prepare)(const Puzzle *seven, State *state); /* For each start, or NULL. */
} BigStage;

/* They end with one that has no phase. */
const BigStage *big_stages(int size);
