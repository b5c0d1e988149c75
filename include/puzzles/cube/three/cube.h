/* A 3x3 in 32 bytes, which is one vector register or two. */
#pragma once

#include "puzzles/cube/three/lanes.h"

#include <stdbool.h>

enum { EDGES = 12, CORNERS = 8, FIRST_CORNER = LANE_BYTES, CUBE_BYTES = 2 * LANE_BYTES };
enum { CUBE_REGISTERS = CUBE_BYTES / REGISTER_BYTES };

/* What the bits of a slot's byte say. The middle layer's edges come last, so that one bit of a
 * piece's home tells them from the others. */
enum { MIDDLE_BIT = 3, TWIST_BIT = 4, TWIST_MASK = 0x30 };

/* Bytes 0 to 11 are the edges' slots and 16 to 23 the corners'. The others never move. It lies in
 * memory in the same way in every build. */
typedef struct {
    Lanes registers[CUBE_REGISTERS];
} Cube;

static inline Cube cube_then(Cube first, Cube second)
{
    static const union {
        uint8_t bytes[CUBE_BYTES];
        Cube cube;
    } sides = {{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
                3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}};
    Cube both;
#pragma GCC unroll 2
    for (int i = 0; i < CUBE_REGISTERS; i++) {
        Lanes sum = lanes_shuffled(first.registers[i], second.registers[i]) +
                    (second.registers[i] & TWIST_MASK);
        /* Reduces the twist modulo its piece's sides. Where the twist is already small enough, the
         * subtraction wraps round to a larger byte, so the lesser of the two is right either way.
         */
        both.registers[i] = lanes_lesser(sum, sum - (sides.cube.registers[i] << TWIST_BIT));
    }
    return both;
}

/* A quicker cube_then for callers that ignore the corners' twists, which it gets wrong. */
static inline Cube cube_roughly_then(Cube first, Cube second)
{
    Cube both;
#pragma GCC unroll 2
    for (int i = 0; i < CUBE_REGISTERS; i++)
        both.registers[i] = lanes_shuffled(first.registers[i], second.registers[i]) ^
                            (second.registers[i] & 1 << TWIST_BIT);
    return both;
}

/* One bit of each of the edges' bytes. */
static inline uint32_t cube_edge_bits(Cube cube, int bit)
{
    return (uint16_t)lanes_bits(cube.registers[0], bit);
}

static inline bool cube_equal(const Cube *a, const Cube *b)
{
    return memcmp((const uint8_t *)a, (const uint8_t *)b, CUBE_BYTES) == 0;
}

/* A symmetry S, applied to a cube C as the conjugate S' C S. */
typedef struct {
    Cube before, after;
} Viewpoint;

/* Through a mirror, the corners' twists come out reversed. */
static inline Cube cube_seen_from(Cube cube, const Viewpoint *viewpoint)
{
    return cube_then(cube_then(viewpoint->before, cube), viewpoint->after);
}

/* A quicker cube_seen_from, for a symmetry that keeps the up-down axis. The corners' twists come
 * out wrong. */
static inline Cube cube_seen_without_twists(Cube cube, const Viewpoint *viewpoint)
{
    return cube_roughly_then(cube_roughly_then(viewpoint->before, cube), viewpoint->after);
}
