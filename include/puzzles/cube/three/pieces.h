/* Between the 3x3's geometry, its Cubies and the packed Cube. */
#pragma once

#include "puzzles/cube/three/cube.h"
#include "puzzles/cube/three/turns.h"
#include "search/move_table.h"

/* Those that keep the up-down axis. The first is the identity. */
enum { SYMMETRIES = 16 };

static inline bool symmetry_is_mirrored(int symmetry)
{
    return symmetry % 2;
}

typedef struct {
    CubieSet edges, corners;
} ThreePieces;

/* The slots, in a Cube's order. */
ThreePieces three_pieces(const Puzzle *puzzle);

void cube_pack(Cube *cube, const Cubies *edges, const Cubies *corners);

/* The cube in which a coordinate of one of the two sets has a value. */
void cube_at(Cube *cube, const ThreePieces *pieces, const CubieSet *set,
             const Coordinate *coordinate, uint32_t value);

/* What tables of a set are built from. */
typedef struct {
    Move moves[TURNS];
    Symmetry symmetries[SYMMETRIES];
} ThreeActions;

ThreeActions three_actions(const CubieSet *set);
SymmetryClasses three_classes(const CubieSet *set, Coordinate coordinate);

/* The twists of all corners but the last, which follows from them. */
Coordinate corner_twists(void);
Coordinate corner_order(void);
