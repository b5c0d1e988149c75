/* The tables behind a fingerprint: see puzzles/cube/three/fingerprint.h.
 *
 * The top and bottom layers are two rings of eight slots. A lane holds both, their edges first and
 * then their corners, and each table here is a lane for each end's view. */
#pragma once

#include "puzzles/cube/three/pieces.h"

enum { RING_SLOTS = 8, FIRST_RING_CORNER = 8 };

/* A slot's angle is how far round its ring it is. It is kept in the top three bits of a byte, so
 * that differences wrap round. The bits below say which ring the slot is in. */
enum { ANGLE_BIT = 5, WHICH_RING = (1 << ANGLE_BIT) - 1 };

typedef struct {
    Cube corners;                  /* FIRST_RING_CORNER at each corner, and 0 at each edge. */
    Cube clockwise, anticlockwise; /* The next slot round, as seen from the ring's own face. */
    Cube angles;
    /* An arbitrary number for each kind of piece: one for when it is just before the gap between
     * two slots, going clockwise, and one for when it is just after. A mirror swaps the two. They
     * are indexed by a Remainder's `axes_apart`, and then by the kind: a piece's MIDDLE_BIT and
     * twist, plus FIRST_RING_CORNER for a corner. */
    Cube before_gap[AXES], after_gap[AXES];
} RingTables;

void rings_fill(RingTables *rings, const ThreePieces *pieces);
