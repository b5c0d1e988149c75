/* A rotation about any axis, as a unit quaternion. */
#pragma once

#include "model/move.h"

typedef struct {
    Vec3 vector;
    float scalar;
} Quaternion;

#define NO_ROTATION ((Quaternion){{0, 0, 0}, 1})

/* Anticlockwise as seen from the tip of the unit axis. */
static inline Quaternion quaternion_about(Vec3 axis, float angle)
{
    return (Quaternion){vec3_scale(axis, sinf(angle / 2)), cosf(angle / 2)};
}

static inline Quaternion quaternion_of_move(const Puzzle *puzzle, Move move)
{
    return quaternion_about(puzzle->axes[move.axis].direction, move_angle(puzzle, move));
}

static inline Quaternion quaternion_then(Quaternion first, Quaternion second)
{
    Vec3 mixed =
        vec3_add(vec3_scale(first.vector, second.scalar), vec3_scale(second.vector, first.scalar));
    return (Quaternion){vec3_add(mixed, vec3_cross(second.vector, first.vector)),
                        first.scalar * second.scalar - vec3_dot(first.vector, second.vector)};
}

static inline Quaternion quaternion_inverse(Quaternion rotation)
{
    return (Quaternion){vec3_scale(rotation.vector, -1), rotation.scalar};
}

static inline Vec3 quaternion_apply(Quaternion rotation, Vec3 point)
{
    Vec3 twice = vec3_scale(vec3_cross(rotation.vector, point), 2);
    return vec3_add(vec3_add(point, vec3_scale(twice, rotation.scalar)),
                    vec3_cross(rotation.vector, twice));
}

/* Its axis times the angle that it turns by, the short way round. */
static inline Vec3 quaternion_as_vector(Quaternion rotation)
{
    float sine = sqrtf(vec3_dot(rotation.vector, rotation.vector));
    if (sine == 0)
        return rotation.vector;
    float angle = 2 * atan2f(sine, fabsf(rotation.scalar));
    return vec3_scale(rotation.vector, copysignf(angle, rotation.scalar) / sine);
}

static inline Quaternion quaternion_of_vector(Vec3 vector)
{
    float angle = sqrtf(vec3_dot(vector, vector));
    return angle == 0 ? NO_ROTATION : quaternion_about(vec3_scale(vector, 1 / angle), angle);
}
