/* The net: every face, unfolded flat. It is unfolded once, and each style then chooses a size. */
#pragma once

#include "render/scene/scene.h"

/* The rows of faces that have room above them for their letters. Other letters go on the left. */
typedef enum { HEADINGS_NONE, HEADINGS_FRONT_ROW, HEADINGS_ALL, HEADINGS_COUNT } Headings;

/* One face of the net. Lengths are shares of the box round the front face. */
typedef struct {
    Point corner;      /* Of the box round it. */
    float gaps_before; /* How many gaps between faces lie to its left. */
    Point middle;      /* From `corner`. */
    Vec3 across, down; /* As in a Projection. */
} NetFace;

typedef struct {
    const Puzzle *puzzle;
    NetFace faces[MAX_FACES];
    int front;      /* The face that the others unfold from. */
    Point face_box; /* The size of the box round it, in the puzzle's own units. */
    bool in_rows;   /* Faces lie in level rows, as squares and triangles do and pentagons do not. */

    Point face_size; /* The same box in cells. */
    Point gap;       /* Between neighbouring faces. */
    float heading_height;
    Headings headings;
    Point origin;
    Rect extent; /* Empty where no net fits. */
} Net;

/* Fills in the fields down to `in_rows`. */
Net net_unfold(const Puzzle *puzzle);

bool net_has_heading(const Net *net, int face);

/* The top left of the box round a face. */
Point net_face_corner(const Net *net, int face);

/* The bottom right of the box round all the faces. */
Point net_far_corner(const Net *net);

/* Where a face's letter goes: in its heading, or else `aside` columns left of it. Where the faces
 * are not in rows, that is the face's middle. */
Point net_letter_point(const Net *net, int face, float aside);

/* The cells at the lower right that no face of a cross-shaped net takes; empty for other nets. */
Rect net_free_corner(const Net *net);

/* Adds the stickers. */
void net_scene(Scene *scene, const Net *net);
