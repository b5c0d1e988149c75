/* The tables behind a fingerprint: see puzzles/cube/three/fingerprint.h.
 *
 * The top and bottom layers are two rings of eight slots. A lane holds both, their edges first and
 * then their corners, and each table here is a lane for each end's view. */
#pragma once

#include "puzzles/cube/three/pieces.h"

enum { RING_SLOTS = 8, FIRST_RING_CORNER = 8 };

/* How far round its ring a slot is fills the top of a byte, so that differences wrap round. The
 * bits below say which ring. */
enum { ANGLE_BIT = 5, WHICH_RING = (1 << ANGLE_BIT) - 1 };

typedef struct {
    Cube corners;                  /* FIRST_RING_CORNER at each corner, and 0 at each edge. */
    Cube clockwise, anticlockwise; /* The next slot round, as seen from the ring's own face. */
    Cube angles;
    /* Arbitrary numbers for the kinds of piece, as seen from the gap that is clockwise of one and
     * from the gap that is anticlockwise. A mirror swaps the two. They are by how many axes the
     * back end's is past the front end's, and then by the kind: a piece's MIDDLE_BIT and twist. */
    Cube before_gap[AXES], after_gap[AXES];
} RingTables;

void rings_fill(RingTables *rings, const ThreePieces *pieces);
