/* A rotation about any axis, as a unit quaternion. */
#pragma once

#include "model/move.h"

typedef struct {
    Vec3 vector;
    float scalar;
} Spin;

#define NO_SPIN ((Spin){{0, 0, 0}, 1})

/* Anticlockwise as seen from the tip of the unit axis. */
static inline Spin spin_about(Vec3 axis, float angle)
{
    return (Spin){vec3_scale(axis, sinf(angle / 2)), cosf(angle / 2)};
}

static inline Spin spin_of_move(const Puzzle *puzzle, Move move)
{
    return spin_about(puzzle->axes[move.axis].direction, move_angle(puzzle, move));
}

static inline Spin spin_then(Spin first, Spin second)
{
    Vec3 mixed =
        vec3_add(vec3_scale(first.vector, second.scalar), vec3_scale(second.vector, first.scalar));
    return (Spin){vec3_add(mixed, vec3_cross(second.vector, first.vector)),
                  first.scalar * second.scalar - vec3_dot(first.vector, second.vector)};
}

static inline Spin spin_inverse(Spin spin)
{
    return (Spin){vec3_scale(spin.vector, -1), spin.scalar};
}

static inline Vec3 spin_apply(Spin spin, Vec3 point)
{
    Vec3 twice = vec3_scale(vec3_cross(spin.vector, point), 2);
    return vec3_add(vec3_add(point, vec3_scale(twice, spin.scalar)),
                    vec3_cross(spin.vector, twice));
}

/* Its axis times the angle that it turns by, the short way round. */
static inline Vec3 spin_as_vector(Spin spin)
{
    float sine = sqrtf(vec3_dot(spin.vector, spin.vector));
    if (sine == 0)
        return spin.vector;
    float angle = 2 * atan2f(sine, fabsf(spin.scalar));
    return vec3_scale(spin.vector, copysignf(angle, spin.scalar) / sine);
}

static inline Spin spin_of_vector(Vec3 vector)
{
    float angle = sqrtf(vec3_dot(vector, vector));
    return angle == 0 ? NO_SPIN : spin_about(vec3_scale(vector, 1 / angle), angle);
}
