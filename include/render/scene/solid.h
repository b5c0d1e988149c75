/* The 3D view: the puzzle at rest or in mid-turn. */
#pragma once

#include "render/scene/scene.h"

/* Looks from the puzzle's own viewpoint, with a unit of its space one column wide and one row tall
 * and its middle at 0, 0. */
Projection solid_viewpoint(const View *view);

static inline bool face_is_in_view(const Puzzle *puzzle, const Projection *projection, int face)
{
    return projection_sees(projection, puzzle->faces[face].normal, puzzle->face_distance);
}

/* The box round the resting puzzle. */
Box solid_box(const Puzzle *puzzle, const Projection *projection);

void solid_scene(Scene *scene, const View *view, const Projection *projection, Pose pose);

/* The view that shows the faces which this one hides. */
View solid_from_behind(const View *view);

/* A letter that tells a newcomer what a key turns, and the points on the puzzle's silhouette beside
 * which it could stand, best first. */
typedef struct {
    const char *symbol;
    int anchor_count;
    Vec3 anchors[MAX_CORNERS];
    Vec3 middle; /* Of its face, where it stands if the face does not reach the silhouette. */
} Label;

/* One for each face in view, or for each corner where those name the moves. Returns how many. */
int solid_labels(const Puzzle *puzzle, const Projection *projection, Label labels[MAX_FACES]);
