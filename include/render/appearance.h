/* What pictures need to know of a puzzle beyond its geometry. Each puzzle defines one in its own
 * folder. Only `hinges` and `resting` are required. */
#pragma once

#include "model/descriptor.h"

/* Where the viewer is, in radians: so far round to the right of the front, and so far above. */
typedef struct {
    float round, above;
} Viewpoint;

typedef struct Appearance {
    /* The net. Each face unfolds from the neighbouring face given here. The one face that names
     * itself stands upright. */
    uint8_t hinges[MAX_FACES];

    Viewpoint resting;
    Viewpoint resting_in_cells; /* Where `resting` would be ragged there; otherwise zeroed. */
    Viewpoint from_below;       /* If zeroed, as far below the puzzle as `resting` is above it. */

    /* Moves are named after corners, so the 3D view's letters stand at the tips of the axes. */
    bool letters_at_corners;
    /* By axis, the names of the corners at their other ends; or NULL. */
    const char *const *far_corners;
    /* Every move includes the first layer of its axis, so a drag takes that layer along. */
    bool turns_from_tip;
    /* A drag never turns a middle layer. Dragging a sticker that no face turn moves turns the whole
     * puzzle. */
    bool drags_faces_only;

    /* Sizes at which the puzzle is crisp in character cells; without them it is simply scaled. */
    const struct CellLattices *lattices;
    bool fills_its_corners; /* Its 3D view is nearly square, so the letters need a margin. */
    /* Optional faces for the smallest nets, ended by NULL: see render/cells/stencil.h. */
    const char *const *net_stencils;
} Appearance;
