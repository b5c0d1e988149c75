/* The coordinates of the FTO's three phases, and their tables. src/SOLVERS.md explains them. */
#pragma once

#include "puzzles/fto/layout.h"

enum {
    TRIPLES = 220,        /* Ways to choose three places of twelve. */
    HEXAGON_EDGES = 1728, /* Twelve places for each of three edges. */
    SIDE_CENTRES = 1680,  /* Three colours, three times each. */
    SIDE_CLASSES = SIDE_CENTRES / 3,
    SIDE_EDGES = SIDE_CENTRES * 4, /* And which way round two of the three run. */
    CORNER_STATES = 360 * 32,
    FACE_TURNS = 81,
    HEXAGON_COLOUR = 3, /* D's. */
};

/* Where the three stickers of one colour are. */
uint32_t triple_of(const uint8_t homes[SET_SIZE], int colour);

typedef uint32_t LayoutCoordinate(const Layout *layout);

/* Phase 1: where D's edges and centres are. */
LayoutCoordinate hexagon_edges, hexagon_centres;
/* Phase 2: the edges and centres of R, L and B, but for how far each face is turned. */
LayoutCoordinate side_edges, side_centres;
/* Phase 3: the corners, and how far R, L, B and D are turned. */
uint32_t corner_state(const LayoutRules *rules, const Layout *layout);
LayoutCoordinate face_turns;

typedef struct {
    uint16_t row, spins;
} SideClass;

/* Distances are kept two to a byte. */
typedef struct {
    LayoutRules rules;

    uint16_t hexagon_edge_moves[HEXAGON_EDGES][PHASE1_MOVES];
    uint16_t hexagon_centre_moves[TRIPLES][PHASE1_MOVES];
    uint8_t phase1[HEXAGON_EDGES * TRIPLES / 2];

    uint16_t side_edge_moves[SIDE_EDGES][PHASE2_MOVES];
    uint16_t side_centre_moves[SIDE_CENTRES][PHASE2_MOVES];
    /* The three side colours may end on R, L and B in any rotation. So they are first renamed, by
     * so many spins, to give the first centre the first colour, and the table needs a third of the
     * rows. */
    SideClass side_classes[SIDE_CENTRES];
    uint16_t spun_edges[3][SIDE_EDGES];
    uint8_t phase2[SIDE_CLASSES * SIDE_EDGES / 2];
    uint16_t corner_triple_moves[TRIPLES][PHASE2_MOVES];
    uint16_t centre_triple_moves[TRIPLES][PHASE2_MOVES];
    uint8_t pairing[TRIPLES][TRIPLES]; /* Moves to join one colour's corners to its centres. */

    uint16_t corner_moves[CORNER_STATES][PHASE3_MOVES];
    uint16_t face_turn_moves[FACE_TURNS][PHASE3_MOVES];
    uint8_t phase3[CORNER_STATES * FACE_TURNS / 4]; /* Modulo 3, and so four to a byte. */
} FtoTables;

extern const FtoTables fto_tables;
