/* From the puzzle's own space to the screen. */
#pragma once

#include "render/scene/point.h"
#include "render/scene/quaternion.h"

typedef struct {
    Vec3 across, down; /* A point's column and row are its dot products with these. */
    Point origin;      /* Where the puzzle's middle is. */
    Vec3 eye;          /* A unit vector toward the viewer. */
    float perspective; /* One over the viewer's distance; 0 keeps parallel lines parallel. */
} Projection;

/* Leaves perspective out, so it is exact only near the puzzle's middle. */
static inline Point project_direction(const Projection *projection, Vec3 direction)
{
    return (Point){vec3_dot(projection->across, direction), vec3_dot(projection->down, direction)};
}

static inline Point project(const Projection *projection, Vec3 point)
{
    float nearness = 1 / (1 - projection->perspective * vec3_dot(projection->eye, point));
    return point_add(projection->origin,
                     point_scale(project_direction(projection, point), nearness));
}

/* Whether the viewer sees the front of a plane that is `distance` along its normal. */
static inline bool projection_sees(const Projection *projection, Vec3 normal, float distance)
{
    const float edge_on = 0.02F;
    return vec3_dot(projection->eye, normal) - projection->perspective * distance > edge_on;
}

/* Stretched across and down, about the puzzle's middle. */
static inline Projection projection_scaled(Projection projection, Point scale)
{
    projection.across = vec3_scale(projection.across, scale.x);
    projection.down = vec3_scale(projection.down, scale.y);
    return projection;
}

/* The projection that shows each point where the rotation takes it. */
static inline Projection projection_after(Projection projection, Quaternion rotation)
{
    Quaternion back = quaternion_inverse(rotation);
    projection.across = quaternion_apply(back, projection.across);
    projection.down = quaternion_apply(back, projection.down);
    projection.eye = quaternion_apply(back, projection.eye);
    return projection;
}
