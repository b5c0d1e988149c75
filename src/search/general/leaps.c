#include "search/general/leaps.h"

#include "base/memory.h"

#include <stdlib.h>

/* The table is read all over for each position, so it has to stay in the processor's cache. */
enum { MOST_BYTES = 1100 << 10 };

typedef struct {
    const MoveSet *set;
    Leaps *leaps;
    int count, room;
} Lister;

/* Lists those of exactly this cost that go on from `leap` with the move. */
static void list_from(Lister *lister, Leap leap, uint64_t barred, int move, int cost)
{
    const MoveSet *set = lister->set;
    leap.moves[leap.count++] = (uint8_t)move;
    leap.cost += set->cost[move];
    if (leap.cost == cost && lister->count++ < lister->room)
        lister->leaps->items[lister->count - 1] = leap;
    if (leap.cost >= cost || leap.cost >= lister->leaps->length)
        return;
    barred = move_set_barred(set, barred, move);
    for (int next = 0; next < set->count && lister->count <= lister->room; next++)
        if (move_set_allows(set, barred, next))
            list_from(lister, leap, barred, next, cost);
}

static bool list_fits(Lister *lister, int length)
{
    const MoveSet *set = lister->set;
    lister->leaps->length = length;
    lister->count = 0;
    for (int family = 0; family < set->family_count; family++)
        for (int cost = 0; cost <= length + set->highest_cost; cost++) {
            lister->leaps->starts[family][cost] = (uint16_t)lister->count;
            for (int move = 0; move < set->count && lister->count <= lister->room; move++)
                if (set->family[move] == family)
                    list_from(lister, (Leap){0}, 0, move, cost);
        }
    return lister->count <= lister->room;
}

void leaps_free(Leaps *leaps)
{
    if (leaps)
        free(leaps->table.rows);
    free(leaps);
}

Leaps *leaps_create(const Tracker *tracker, const MoveSet *set)
{
    Leaps *leaps = allocate(1, sizeof *leaps);
    size_t token_count = tracker->token_count, room = MOST_BYTES / sizeof(ShortKey) / token_count;
    Lister lister = {set, leaps, 0, room < MOST_LEAPS ? (int)room : MOST_LEAPS};
    int length = 1;
    while (length < LONGEST_LEAP && list_fits(&lister, length + 1))
        length++;
    if (length == 1 || !list_fits(&lister, length)) {
        free(leaps);
        return NULL;
    }
    leaps->table = key_table_create(tracker, lister.count);
    for (size_t token = 1; token < token_count; token++) {
        ShortKey *row = (ShortKey *)(leaps->table.rows + token * leaps->table.row_length);
        for (int i = 0; i < lister.count; i++) {
            size_t at = token;
            for (int n = 0; n < leaps->items[i].count; n++)
                at = tracker->after[leaps->items[i].moves[n] * token_count + at];
            row[i] = (ShortKey)tracker->numbers[at];
        }
    }
    return leaps;
}
