/* The paths that a hint's arrow can take outside the puzzle. */
#pragma once

#include "render/scene/scene.h"

/* A line from the arrow's tail to its head. */
typedef struct {
    int count; /* 0 where there is no such way. */
    Point points[2 * MAX_CORNERS + 1];
} Route;

/* A vector of the same length at right angles to this one, allowing for cells being taller than
 * wide. */
static inline Point point_across(Point way)
{
    return (Point){way.y * CELL_ASPECT, -way.x / CELL_ASPECT};
}

/* The face in which the move's layers end, or -1 where they end in corners or cuts. */
int face_of_move(const Puzzle *puzzle, Move move);

/* A path along those edges of that face that are on the silhouette, `gap` columns away from
 * them. */
Route route_round_face(const Puzzle *puzzle, const Projection *projection, Move move, float gap);

/* A path round the corner about which the layers turn, in the direction that their visible stickers
 * move. There is none where that corner is hidden, or so sharp that the arrow would double back. */
Route route_round_corner(const Scene *scene, const Puzzle *puzzle, const Projection *projection,
                         Move move, float gap);

/* A straight path in line with the stickers that cross a face: from where they leave the
 * silhouette, or up to where they enter it. */
Route route_in_line(const Scene *scene, const Puzzle *puzzle, Move move, int face, bool leaving,
                    float length);

/* For a turn about an axis that points at the viewer: along the top left of the silhouette. */
Route route_round_middle(const Puzzle *puzzle, const Projection *projection, Move move, float gap);
