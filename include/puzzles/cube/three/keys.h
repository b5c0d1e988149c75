/* The keys under which cubes are entered in the filters. A cube is first turned or mirrored so that
 * its corners' coordinate is the representative of its symmetry class. Symmetric cubes then share a
 * key, which makes the filters 16 times smaller. */
#pragma once

#include "puzzles/cube/three/tables.h"

/* Nodes are expanded this many at a time. */
enum { BATCH = 16, MOST_CHILDREN = BATCH * TURNS };

/* The size of the batch that begins at `first` of `count`. */
static inline size_t batch_size(size_t first, size_t count, size_t most)
{
    return first + most < count ? most : count - first;
}

/* What a filter measures the distance to: the end of phase 1, the end of phase 2, or solved by any
 * turns. */
typedef enum { PHASE_1, PHASE_2, WHOLE_SOLVE } FilterGoal;

static inline uint32_t phase_turns(FilterGoal phase)
{
    return phase == PHASE_2 ? DOMINO_TURNS : ALL_TURNS;
}

/* The coordinate corner_twists(), computed with one multiplication: the product has the first four
 * twists, as base-3 digits, summed in its fourth byte, and the other three in its last. */
static inline uint32_t cube_twists(const Cube *cube)
{
    uint64_t sums = (word_at(cube, FIRST_CORNER) >> TWIST_BIT & 0x0003030303030303) * 0x0103091b;
    return ((uint32_t)sums >> 24) + 81 * (uint32_t)(sums >> 56);
}

static inline uint64_t corner_homes(const Cube *cube)
{
    return word_at(cube, FIRST_CORNER) & 0x0707070707070707;
}

/* The homes of the first (0) or last (1) four corners, three bits each. */
static inline uint32_t cube_half_order(const Cube *cube, int half)
{
    uint64_t homes = corner_homes(cube);
    homes = (homes | homes >> 5) & 0x003f003f003f003f;
    return (uint32_t)((homes | homes >> 10) >> 32 * half) & first_slots(HALF_ORDER_BITS);
}

/* The value of corner_order(). */
static inline uint32_t cube_corner_order(const ThreeTables *tables, const Cube *cube)
{
    return (uint32_t)tables->order_terms[0][cube_half_order(cube, 0)] +
           tables->order_terms[1][cube_half_order(cube, 1)];
}

/* The symmetry that the cube's key is taken through. In phase 1 the value also has the class of its
 * twists: see SymmetryClasses. */
static inline uint32_t cube_reduced(const ThreeTables *tables, FilterGoal phase, const Cube *cube)
{
    return phase == PHASE_1 ? tables->twists_reduced[cube_twists(cube)]
                            : tables->order_symmetry[cube_corner_order(tables, cube)];
}

static inline uint64_t cube_key(const ThreeTables *tables, FilterGoal phase, Cube cube,
                                uint32_t reduced)
{
    Cube seen = cube_seen_without_twists(cube, &tables->symmetries[reduced % SYMMETRIES]);
    /* The twists' class, the slots of the middle layer's edges, and the flips. */
    if (phase == PHASE_1)
        return (uint64_t)(reduced / SYMMETRIES) << 32 | cube_edge_bits(seen, MIDDLE_BIT) << 16 |
               cube_edge_bits(seen, TWIST_BIT);
    /* Everything but the corners' twists. Eight edges and the corners fill the 64 bits, so the
     * other four edges are hashed in. */
    return (word_at(&seen, 0) | corner_homes(&seen) << 5) + word_at(&seen, 8) * GOLDEN_RATIO;
}

/* A batch of cubes that are being looked up. Each step of a lookup is a short loop of its own over
 * the whole batch, so that the processor overlaps the waits for memory instead of waiting for each
 * cube in turn. */
typedef struct {
    _Alignas(CUBE_BYTES) Cube cubes[MOST_CHILDREN];
    uint32_t reduced[MOST_CHILDREN];
    uint64_t hashes[MOST_CHILDREN];
    uint32_t places[MOST_CHILDREN]; /* In the table. */
} Probes;

/* Finds the first `count` cubes' words in a filter, and starts to fetch them. */
static inline __attribute__((always_inline)) void
probes_locate(Probes *probes, size_t count, FilterGoal phase, const uint64_t *words, Filter filter)
{
    const ThreeTables *tables = &three_tables;
    for (size_t i = 0; i < count; i++)
        probes->reduced[i] = cube_reduced(tables, phase, &probes->cubes[i]);
    for (size_t i = 0; i < count; i++)
        probes->hashes[i] = cube_key(tables, phase, probes->cubes[i], probes->reduced[i]);
    for (size_t i = 0; i < count; i++) {
        probes->hashes[i] = key_hash(probes->hashes[i]);
        probes->places[i] = filter_word(filter, probes->hashes[i]);
        __builtin_prefetch(&words[probes->places[i]]);
    }
}
