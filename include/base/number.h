/* Small arithmetic, and numbers as users type them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The remainder that is never negative. */
static inline int wrap_int(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* An ASCII letter, whatever the locale. */
static inline bool is_letter(uint32_t character)
{
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

/* Reads the whole string as a decimal number from `low` to `high`. */
bool number_parse(const char *string, int64_t low, int64_t high, int64_t *number);
