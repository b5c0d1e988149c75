/* How the 3D view lies on the cells. */
#pragma once

#include "render/cells/lattice.h"

typedef struct {
    Projection projection;
    Lattice lattice;
    Rect extent; /* The cells of the resting puzzle; empty where it does not fit. */
} Camera;

/* The largest that fits the view's room, in the middle of it. */
Camera camera_for(const View *view);
