/* Points and directions: x to the right, y up, z toward the viewer. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define FULL_TURN 6.28318530717958647692F

typedef struct {
    float x, y, z;
} Vec3;

#define UPWARD ((Vec3){0, 1, 0})
#define DOWNWARD ((Vec3){0, -1, 0})
#define FORWARD ((Vec3){0, 0, 1})

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_subtract(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The tolerance is far above rounding error, and far below any real gap in a puzzle. */
static inline bool vec3_nearly_equal(Vec3 a, Vec3 b)
{
    Vec3 gap = vec3_subtract(a, b);
    return vec3_dot(gap, gap) < 0.01F;
}

static inline Vec3 vec3_unit(Vec3 v)
{
    return vec3_scale(v, 1 / sqrtf(vec3_dot(v, v)));
}

/* Turns `v` about a unit axis, anticlockwise as seen from the axis's tip. */
static inline Vec3 vec3_rotate(Vec3 v, Vec3 axis, float angle)
{
    Vec3 along = vec3_scale(axis, vec3_dot(axis, v));
    Vec3 across = vec3_scale(vec3_subtract(v, along), cosf(angle));
    return vec3_add(vec3_add(along, across), vec3_scale(vec3_cross(axis, v), sinf(angle)));
}
