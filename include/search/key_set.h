/* Random 64-bit keys, numbered from 0 as they are added. A zeroed KeySet is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *keys; /* By number. */
    size_t count;
    uint32_t *slots; /* A hash table of numbers plus one. */
    size_t slot_count;
} KeySet;

/* False where it was there already. */
bool key_set_add(KeySet *set, uint64_t key);
/* Its number, or -1. */
int64_t key_set_find(const KeySet *set, uint64_t key);
void key_set_free(KeySet *set);
