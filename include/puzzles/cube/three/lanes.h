/* The few operations on a register of bytes that the 3x3 needs. Only this and fingerprint.h
 * depend on the processor: see src/puzzles/cube/three/three.mk. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__SSSE3__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

/* A byte is only ever moved within its lane. */
enum { LANE_BYTES = 16 };

#ifdef __AVX2__
enum { REGISTER_BYTES = 2 * LANE_BYTES };
#else
enum { REGISTER_BYTES = LANE_BYTES };
#endif

/* C's operators act on each of its bytes. */
typedef uint8_t Lanes __attribute__((vector_size(REGISTER_BYTES), aligned(1), may_alias));

/* The same bits as numbers of two, four and eight bytes. */
typedef uint16_t Halves __attribute__((vector_size(REGISTER_BYTES)));
typedef uint32_t Quads __attribute__((vector_size(REGISTER_BYTES)));
typedef uint64_t Words __attribute__((vector_size(REGISTER_BYTES)));

/* Eight bytes, the first lowest. */
static inline uint64_t word_at(const void *bytes, int first)
{
    uint64_t word;
    memcpy(&word, (const uint8_t *)bytes + first, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* The bytes that the low four bits of `places` name. No place may have its top bit set. */
static inline Lanes lanes_shuffled(Lanes bytes, Lanes places)
{
#if defined(__AVX2__)
    return (Lanes)_mm256_shuffle_epi8((__m256i)bytes, (__m256i)places);
#elif defined(__SSSE3__)
    return (Lanes)_mm_shuffle_epi8((__m128i)bytes, (__m128i)places);
#elif defined(__aarch64__)
    return (Lanes)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)(places % LANE_BYTES));
#else
    uint8_t from[LANE_BYTES], names[LANE_BYTES], shuffled[LANE_BYTES];
    places %= LANE_BYTES;
    memcpy(from, &bytes, LANE_BYTES);
    memcpy(names, &places, LANE_BYTES);
    for (int i = 0; i < LANE_BYTES; i++)
        shuffled[i] = from[names[i]];
    memcpy(&bytes, shuffled, LANE_BYTES);
    return bytes;
#endif
}

static inline Lanes lanes_lesser(Lanes a, Lanes b)
{
#if defined(__AVX2__)
    return (Lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
#elif defined(__SSSE3__)
    return (Lanes)_mm_min_epu8((__m128i)a, (__m128i)b);
#elif defined(__aarch64__)
    return (Lanes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
#else
    Lanes first = (Lanes)(a < b);
    return (a & first) | (b & ~first);
#endif
}

/* One bit of each byte. */
static inline uint32_t lanes_bits(Lanes bytes, int bit)
{
#ifdef __AVX2__
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi32((__m256i)bytes, 7 - bit));
#else
    /* The product gathers the lowest bit of each byte in its top byte. */
    const uint64_t lowest = 0x0101010101010101;
    const uint64_t gather = 0x0102040810204080;
    return (uint32_t)((word_at(&bytes, 0) >> bit & lowest) * gather >> 56 |
                      (word_at(&bytes, 8) >> bit & lowest) * gather >> 56 << 8);
#endif
}

/* Numbers whose total is a hash of the pairs of bytes in the first or second half of each lane, in
 * whatever order the pairs are. A pair is mixed by a multiplication, and then squared. */
static inline Quads lanes_hashed_pairs(Lanes low, Lanes high, bool second_half)
{
    const uint16_t mixer = 0x9e37;
#if defined(__AVX2__)
    __m256i pairs = second_half ? _mm256_unpackhi_epi8((__m256i)low, (__m256i)high)
                                : _mm256_unpacklo_epi8((__m256i)low, (__m256i)high);
    __m256i mixed = (__m256i)((Halves)pairs * mixer);
    return (Quads)_mm256_madd_epi16(mixed, mixed);
#elif defined(__SSSE3__)
    __m128i pairs = second_half ? _mm_unpackhi_epi8((__m128i)low, (__m128i)high)
                                : _mm_unpacklo_epi8((__m128i)low, (__m128i)high);
    __m128i mixed = (__m128i)((Halves)pairs * mixer);
    return (Quads)_mm_madd_epi16(mixed, mixed);
#elif defined(__aarch64__)
    uint8x16_t pairs = second_half ? vzip2q_u8((uint8x16_t)low, (uint8x16_t)high)
                                   : vzip1q_u8((uint8x16_t)low, (uint8x16_t)high);
    int16x8_t mixed = (int16x8_t)((Halves)pairs * mixer);
    int16x4_t first = vget_low_s16(mixed);
    return (Quads)vmlal_high_s16(vmull_s16(first, first), mixed, mixed);
#else
    uint32_t total = 0;
    for (int i = second_half ? LANE_BYTES / 2 : 0, end = i + LANE_BYTES / 2; i < end; i++) {
        int16_t mixed = (int16_t)((uint32_t)(low[i] | high[i] << 8) * mixer);
        total += (uint32_t)(mixed * mixed);
    }
    return (Quads){total};
#endif
}

/* The total of `low` and, in the 32 bits above it, the total of `high`. */
static inline uint64_t quads_totals(Quads low, Quads high)
{
#ifdef __AVX2__
    __m256i sums = _mm256_add_epi32(_mm256_unpacklo_epi32((__m256i)low, (__m256i)high),
                                    _mm256_unpackhi_epi32((__m256i)low, (__m256i)high));
    __m128i lane = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_add_epi32(lane, _mm_unpackhi_epi64(lane, lane)));
#else
    return (low[0] + low[1] + low[2] + low[3]) | (uint64_t)(high[0] + high[1] + high[2] + high[3])
                                                     << 32;
#endif
}
