#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*on_shortage)(void);

void memory_on_shortage(void (*make_room)(void))
{
    on_shortage = make_room;
}

static bool deserves_second_try(const void *memory)
{
    if (memory || !on_shortage)
        return false;
    on_shortage();
    return true;
}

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
    count = count ? count : 1;
    void *memory = calloc(count, size);
    return checked(deserves_second_try(memory) ? calloc(count, size) : memory);
}

void *enlarge(void *items, size_t *capacity, size_t needed, size_t size)
{
    enum { SMALLEST = 16 };
    size_t doubled = *capacity < SMALLEST ? SMALLEST : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    if (*capacity > SIZE_MAX / size)
        return checked(NULL);
    void *moved = realloc(items, *capacity * size);
    return checked(deserves_second_try(moved) ? realloc(items, *capacity * size) : moved);
}

char *copy_string(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(allocate(size, 1), string, size);
}
