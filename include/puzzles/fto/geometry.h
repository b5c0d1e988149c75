/* An octahedron with a cut a third of the way in from each face. */
#pragma once

#include "model/geometry.h"

/* The faces fall into two sets of four, the tetrads, in which no two share an edge. No turn takes a
 * sticker from one tetrad to the other. A state's text has one letter a face: U F A C D B R L. */
enum { FTO_U, FTO_F, FTO_BR, FTO_BL, FTO_D, FTO_B, FTO_R, FTO_L, FTO_FACES };

/* After the four that layers turn about: through the corner in front, and the two others on top. */
enum { FTO_AXIS_T = 4, FTO_AXIS_TR, FTO_AXIS_TL };

enum { FTO_SIZE = 3, FTO_STICKERS = 72 };

Geometry fto_geometry;
