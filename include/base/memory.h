/* Allocation that never returns NULL: the program ends with a message where memory runs out. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* `count` zeroed items. Release them with free(). */
void *allocate(size_t count, size_t size) __attribute__((malloc, returns_nonnull));

/* The part of reserve that is seldom needed. */
void *enlarge(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* Returns `items` with room for `needed` of them, at least doubling `*capacity` when it must. */
static inline void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    return items && needed <= *capacity ? items : enlarge(items, capacity, needed, size);
}

char *copy_string(const char *string) __attribute__((malloc, returns_nonnull));

/* Where memory runs out, on any thread, this is called and the allocation is tried once more. */
void memory_on_shortage(void (*make_room)(void));
