/* How the solid view sees the puzzle. The camera never moves, and it puts every corner of a resting
 * sticker on the grid of cells, so that all the stickers of a face have one shape. */
#pragma once

#include "render/sketch.h"

typedef struct {
    Vec3 across, down; /* A point's column and row are its dot products with these. */
    Point origin;      /* Where the puzzle's middle is. */
    Vec3 eye;          /* A unit vector toward the viewer. */
    Point seam;
    Grain grain;
    bool tiled;  /* At rest the stickers are tiles, and the faces that recede are stairs of them. */
    Rect room;   /* The cells that it may use. */
    Rect extent; /* Those of the resting puzzle; empty where it does not fit. */
} Camera;

/* The largest view that fits, in the middle of the rectangle. */
Camera camera_for(const Puzzle *puzzle, const Look *look, Rect rect, bool from_below);

static inline Point camera_direction(const Camera *camera, Vec3 direction)
{
    return (Point){vec3_dot(camera->across, direction), vec3_dot(camera->down, direction)};
}

static inline Point camera_project(const Camera *camera, Vec3 point)
{
    return point_add(camera->origin, camera_direction(camera, point));
}

/* Whether a surface that looks this way is turned toward the viewer. */
static inline bool camera_sees(const Camera *camera, Vec3 normal)
{
    const float edge_on = 0.02F;
    return vec3_dot(camera->eye, normal) > edge_on;
}
