#include "search/key_set.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FEWEST_SLOTS = 16 };

/* The slot that has the key, or the empty one where it belongs. */
static uint32_t *slot_for(const KeySet *set, uint64_t key)
{
    size_t last = set->slot_count - 1, at = key >> 32 & last;
    while (set->slots[at] && set->keys[set->slots[at] - 1] != key)
        at = (at + 1) & last;
    return &set->slots[at];
}

static void grow(KeySet *set)
{
    size_t room = set->slot_count / 2;
    set->slot_count = set->slot_count ? 2 * set->slot_count : FEWEST_SLOTS;
    set->keys = reserve(set->keys, &room, set->slot_count / 2, sizeof *set->keys);
    free(set->slots);
    set->slots = allocate(set->slot_count, sizeof *set->slots);
    for (size_t number = 0; number < set->count; number++)
        *slot_for(set, set->keys[number]) = (uint32_t)number + 1;
}

bool key_set_add(KeySet *set, uint64_t key)
{
    if (2 * set->count == set->slot_count)
        grow(set);
    uint32_t *slot = slot_for(set, key);
    if (*slot)
        return false;
    set->keys[set->count++] = key;
    *slot = (uint32_t)set->count;
    return true;
}

int64_t key_set_find(const KeySet *set, uint64_t key)
{
    return set->count ? (int64_t)*slot_for(set, key) - 1 : -1;
}

void key_set_free(KeySet *set)
{
    free(set->keys);
    free(set->slots);
    *set = (KeySet){0};
}
