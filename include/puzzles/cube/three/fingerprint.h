/* A hash of a Remainder that stays the same through an axial move at either end, through every
 * rotation and mirror, and when the two ends are swapped.
 *
 * It looks only at the top and bottom rings of each view, and only at what turning a ring cannot
 * change. Each slot gets a one-byte name, made from the kinds of piece in it and beside it (see
 * rings.h) and from how far apart those pieces' homes are. As each view is the other's inverse, the
 * slots of one are the pieces of the other, so the pieces have names too. The fingerprint is the
 * sum, over all slots, of a hash of the slot's name and its piece's. A turn only reorders the
 * terms.
 *
 * Two random remainders have the same fingerprint about once in 2^42 times, or once in 2^39 where
 * both ends have the same axis. */
#pragma once

#include "puzzles/cube/three/tables.h"

/* The outer edges and the corners of both views, a lane for each view. */
static inline Cube rings_of(const Remainder *remainder)
{
    Cube rings;
#ifdef __AVX2__
    __m256i words = _mm256_unpacklo_epi64((__m256i)remainder->views[FRONT].registers[0],
                                          (__m256i)remainder->views[BACK].registers[0]);
    rings.registers[0] = (Lanes)_mm256_permute4x64_epi64(words, _MM_SHUFFLE(3, 1, 2, 0));
#else
    for (End end = FRONT; end < ENDS; end++) {
        const Lanes *view = remainder->views[end].registers;
        rings.registers[end] = (Lanes)(Words){((Words)view[0])[0], ((Words)view[1])[0]};
    }
#endif
    return rings;
}

static inline Cube views_swapped(Cube views)
{
#ifdef __AVX2__
    return (Cube){
        {(Lanes)_mm256_permute4x64_epi64((__m256i)views.registers[0], _MM_SHUFFLE(1, 0, 3, 2))}};
#else
    return (Cube){{views.registers[1], views.registers[0]}};
#endif
}

/* All ones where a middle edge is, which belongs in neither ring. */
static inline Lanes middle_edges(Lanes rings)
{
    return (Lanes)((rings & 1 << MIDDLE_BIT) == 1 << MIDDLE_BIT);
}

/* `rings` is register number `index` of a Cube. Each gap between two neighbouring slots gets a
 * number, and a slot's name is the sum of the gaps on its two sides. */
static inline Lanes slot_names(Lanes rings, int index, int axes_apart)
{
    const RingTables *tables = &three_tables.rings;
    Lanes corners = tables->corners.registers[index];
    Lanes clockwise = tables->clockwise.registers[index];

    Lanes angles =
        lanes_shuffled(tables->angles.registers[index], rings | corners) | middle_edges(rings);
    Lanes apart = lanes_shuffled(angles, clockwise) - angles;
    Lanes gaps = apart & (Lanes)((apart & WHICH_RING) == 0);

    Lanes kinds = ((Lanes)((Halves)rings >> MIDDLE_BIT) & (FIRST_RING_CORNER - 1)) | corners;
    Lanes after = lanes_shuffled(tables->after_gap[axes_apart].registers[index], kinds);
    gaps ^= lanes_shuffled(tables->before_gap[axes_apart].registers[index], kinds) ^
            lanes_shuffled(after, clockwise);
    return gaps + lanes_shuffled(gaps, tables->anticlockwise.registers[index]);
}

static inline Cube rings_named(Cube rings, int axes_apart)
{
    Cube names;
#pragma GCC unroll 2
    for (int i = 0; i < CUBE_REGISTERS; i++)
        names.registers[i] = slot_names(rings.registers[i], i, axes_apart);
    return names;
}

static inline uint64_t rings_sum(Cube rings, Cube names)
{
    Cube piece_names = views_swapped(names);
    Quads of_edges = {0}, of_corners = {0};
#pragma GCC unroll 2
    for (int i = 0; i < CUBE_REGISTERS; i++) {
        Lanes homes = rings.registers[i] | three_tables.rings.corners.registers[i];
        Lanes pieces =
            lanes_shuffled(piece_names.registers[i], homes) | middle_edges(rings.registers[i]);
        of_edges += lanes_hashed_pairs(names.registers[i], pieces, false);
        of_corners += lanes_hashed_pairs(names.registers[i], pieces, true);
    }
    return quads_totals(of_edges, of_corners);
}

enum { MOST_FINGERPRINTS = 864 };

/* A batch of remainders, cut down to what their fingerprints depend on. */
typedef struct {
    _Alignas(CUBE_BYTES) Cube rings[MOST_FINGERPRINTS];
    uint8_t axes_apart[MOST_FINGERPRINTS];
} RingBatch;

static inline __attribute__((always_inline)) void ring_batch_set(RingBatch *batch, size_t index,
                                                                 const Remainder *remainder)
{
    batch->rings[index] = rings_of(remainder);
    batch->axes_apart[index] = remainder->axes_apart;
}

/* Each stage is a loop of its own, which lets the processor work on many remainders at once. */
static inline void fingerprints_of(const RingBatch *batch, size_t count, uint64_t *fingerprints)
{
    _Alignas(CUBE_BYTES) Cube names[MOST_FINGERPRINTS];
    for (size_t i = 0; i < count; i++)
        names[i] = rings_named(batch->rings[i], batch->axes_apart[i]);
    for (size_t i = 0; i < count; i++)
        fingerprints[i] = rings_sum(batch->rings[i], names[i]);
}
