/* A 3x3 in 32 bytes, which is one register with AVX2. This is the only code that differs between
 * the vector and portable builds of the searches: see src/solve/three/three.mk. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { EDGES = 12, CORNERS = 8, FIRST_CORNER = 16, CUBE_BYTES = 32 };

/* What the bits of a slot's byte say. The middle layer's edges come last, and so do the bottom
 * layer's corners, so that one bit of a piece's home tells them from the others. */
enum { BOTTOM_BIT = 2, MIDDLE_BIT = 3, TWIST_BIT = 4, HOME_MASK = 0x0f, TWIST_MASK = 0x30 };

/* In a Cube, bytes 0 to 11 are the edges' slots and 16 to 23 the corners'. The others never move.
 * It lies in memory in the same way in both builds. */

#ifdef __AVX2__
typedef __m256i_u Cube;
#else
typedef struct {
    uint8_t bytes[CUBE_BYTES];
} Cube;
#endif

/* Eight bytes, the first lowest. */
static inline uint64_t cube_word(const Cube *cube, int first)
{
    uint64_t word;
    memcpy(&word, (const uint8_t *)cube + first, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

#ifdef __AVX2__

static inline Cube cube_then(Cube first, Cube second)
{
    __m256i whole_turn =
        _mm256_set_m128i(_mm_set1_epi8(3 << TWIST_BIT), _mm_set1_epi8(2 << TWIST_BIT));
    __m256i sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, second),
                                  _mm256_and_si256(second, _mm256_set1_epi8(TWIST_MASK)));
    return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, whole_turn));
}

/* The same in fewer steps, but corners that are twisted at all come out twisted wrongly. */
static inline Cube cube_roughly_then(Cube first, Cube second)
{
    return _mm256_xor_si256(_mm256_shuffle_epi8(first, second),
                            _mm256_and_si256(second, _mm256_set1_epi8(1 << TWIST_BIT)));
}

/* One bit of each byte. */
static inline uint32_t cube_bits(Cube cube, int bit)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi32(cube, 7 - bit));
}

/* The bits that the mask picks, closed up. */
static inline uint32_t picked_bits(uint32_t bits, uint32_t mask)
{
    return _pext_u32(bits, mask);
}

#else

static inline void slots_then(uint8_t *both, const uint8_t *first, const uint8_t *second, int count,
                              int sides)
{
    for (int slot = 0; slot < count; slot++) {
        int sum = first[second[slot] & HOME_MASK] + (second[slot] & TWIST_MASK);
        both[slot] = (uint8_t)(sum < sides << TWIST_BIT ? sum : sum - (sides << TWIST_BIT));
    }
}

static inline Cube cube_then(Cube first, Cube second)
{
    Cube both = first;
    slots_then(both.bytes, first.bytes, second.bytes, EDGES, 2);
    slots_then(both.bytes + FIRST_CORNER, first.bytes + FIRST_CORNER, second.bytes + FIRST_CORNER,
               CORNERS, 3);
    return both;
}

static inline Cube cube_roughly_then(Cube first, Cube second)
{
    return cube_then(first, second);
}

static inline uint32_t cube_bits(Cube cube, int bit)
{
    /* The product gathers the lowest bit of each byte in its top byte. */
    const uint64_t lowest = 0x0101010101010101;
    const uint64_t gather = 0x0102040810204080;
    uint32_t bits = 0;
    for (int first = 0; first < CUBE_BYTES; first += 8)
        bits |= (uint32_t)((cube_word(&cube, first) >> bit & lowest) * gather >> 56) << first;
    return bits;
}

static inline uint32_t picked_bits(uint32_t bits, uint32_t mask)
{
    uint32_t picked = 0;
    for (int count = 0; mask; mask &= mask - 1)
        picked |= (bits >> __builtin_ctz(mask) & 1) << count++;
    return picked;
}

#endif

static inline bool cube_equal(const Cube *a, const Cube *b)
{
    return memcmp(a, b, CUBE_BYTES) == 0;
}

/* A Symmetry, as the two Cubes that stand on either side of the one that is looked at. */
typedef struct {
    Cube before, after;
} Viewpoint;

/* Through a mirror, the corners' twists come out reversed. */
static inline Cube cube_seen_from(Cube cube, const Viewpoint *viewpoint)
{
    return cube_then(cube_then(viewpoint->before, cube), viewpoint->after);
}

/* For one that keeps the up-down axis, mirrored or not. The corners' twists are not to be read. */
static inline Cube cube_glimpsed_from(Cube cube, const Viewpoint *viewpoint)
{
    return cube_roughly_then(cube_roughly_then(viewpoint->before, cube), viewpoint->after);
}
