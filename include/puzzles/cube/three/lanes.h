/* The few operations on a register of bytes that the 3x3 needs. This is the only code that depends
 * on the processor: see src/puzzles/cube/three/three.mk. */
#pragma once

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

/* The bits that the mask picks, closed up. */
static inline uint32_t picked_bits(uint32_t bits, uint32_t mask)
{
#ifdef __BMI2__
    return _pext_u32(bits, mask);
#else
    uint32_t picked = 0;
    for (int count = 0; mask; mask &= mask - 1)
        picked |= (bits >> __builtin_ctz(mask) & 1) << count++;
    return picked;
#endif
}
