/* Why something failed, in words for the user. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char message[512]; /* It has no capital first and no full stop, and may quote raw input: see
                          text_add_safe. */
    size_t offset;     /* The bytes of the input that are at fault; */
    size_t length;     /* a length of 0 means that no place is known. */
} Error;

void error_set(Error *error, size_t offset, size_t length, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Both fill in the error and are false, so a failing function can `return FAIL(error, ...)`. */
#define FAIL(error, ...) (error_set(error, 0, 0, __VA_ARGS__), false)
#define FAIL_AT(error, offset, length, ...) (error_set(error, offset, length, __VA_ARGS__), false)
