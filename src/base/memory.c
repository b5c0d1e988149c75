#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("cube: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    enum { SMALLEST = 16 };
    if (items && needed <= *capacity)
        return items;
    size_t doubled = *capacity < SMALLEST ? SMALLEST : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

char *copy_string(const char *string)
{
    return checked(strdup(string));
}
