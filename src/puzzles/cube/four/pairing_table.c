/* Builds the table of puzzles/cube/four/pairing.h. A move changes both which slot a wing is in and
 * which slot its partner is in, so a pairing cannot be split into two coordinates with a move table
 * each, as the general builder needs. The breadth-first search here turns whole pairings instead.
 */
#include "base/memory.h"
#include "puzzles/cube/four/tables.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A pairing is always an even permutation, so its last two slots follow from the rest. */
enum { DISTINCT_SLOTS = WING_PAIRS - CLASS_SLOTS - 2, CLASS_SIZE = 8 * 7 * 6 * 5 * 4 * 3 };

typedef struct {
    Pairing *pairings;
    size_t count, capacity;
} Frontier;

/* `landing` says where each wing goes. Where it exchanges the high and low halves, the result acts
 * on a pairing's inverse. */
static Relabelling relabelling_of(const uint8_t landing[FOUR_WINGS])
{
    Relabelling change = {0};
    for (int slot = 0; slot < FOUR_WINGS; slot++) {
        if (landing[slot] < WING_PAIRS)
            change.high_source[landing[slot]] = (uint8_t)(slot % WING_PAIRS);
        else
            change.low_landing[slot % WING_PAIRS] = (uint8_t)(landing[slot] - WING_PAIRS);
    }
    return change;
}

static bool exchanges(const Symmetry *symmetry)
{
    return symmetry->slot[0] >= WING_PAIRS;
}

/* The landing followed by each of the symmetries that keep high and low apart, or that swap them.
 */
static PairingViews views_of(const uint8_t landing[FOUR_WINGS], const Symmetry *symmetries,
                             bool exchanging)
{
    PairingViews views;
    const Symmetry *exchange = symmetries;
    while (exchanges(exchange) != exchanging)
        exchange++;
    int count = 0;
    for (const Symmetry *last = symmetries; last < symmetries + AXIS_SYMMETRIES; last++) {
        if (exchanges(last))
            continue;
        uint8_t seen[FOUR_WINGS];
        for (int slot = 0; slot < FOUR_WINGS; slot++)
            seen[slot] = last->slot[exchange->slot[landing[slot]]];
        views.through[count++] = relabelling_of(seen);
    }
    assert(count == PAIRING_SYMMETRIES);
    return views;
}

static uint64_t count_free_below(uint32_t taken)
{
    uint64_t nibbles = 0;
    for (int slot = 0; slot < WING_PAIRS; slot++)
        nibbles |= (uint64_t)__builtin_popcount(first_slots(slot) & ~taken) << 4 * slot;
    return nibbles;
}

/* A class's representative has its lowest key. */
static void list_classes(PairingTables *tables, const PairingViews *unmoved)
{
    uint32_t count = 0;
    for (uint32_t key = 0; key < COUNT_OF(tables->reduced); key++) {
        Pairing pairing = {0};
        uint32_t taken = 0;
        for (int slot = 0; slot < CLASS_SLOTS; slot++) {
            pairing.partner[slot] = key >> 4 * (CLASS_SLOTS - 1 - slot) & 15;
            taken |= 1U << pairing.partner[slot];
        }
        if (__builtin_popcount(taken & first_slots(WING_PAIRS)) < CLASS_SLOTS)
            continue;
        int best = 0;
        uint32_t lowest = key;
        for (int n = 1; n < PAIRING_SYMMETRIES; n++) {
            uint32_t seen = pairing_key(&pairing, &unmoved->through[n]);
            if (seen < lowest) {
                best = n;
                lowest = seen;
            }
        }
        if (best == 0) {
            assert(count < PAIRING_CLASSES);
            tables->free_below[count] = count_free_below(taken);
            tables->reduced[key] = (uint16_t)(count++ * PAIRING_SYMMETRIES);
        } else {
            tables->reduced[key] = (uint16_t)(tables->reduced[lowest] + best);
        }
    }
    assert(count == PAIRING_CLASSES);
}

/* False where the moved pairing has a distance already. Where several symmetries lead to its
 * class's representative, it has a rank through each. */
static bool set_distance(const PairingTables *tables, const Pairing *pairing,
                         const PairingViews *move, int distance, uint8_t *distances)
{
    uint32_t reduced = pairing_reduced(tables, pairing, move);
    if (distances[pairing_rank(tables, pairing, move, reduced, DISTINCT_SLOTS)] <= distance)
        return false;
    uint32_t representative = reduced - reduced % PAIRING_SYMMETRIES;
    for (int n = 0; n < PAIRING_SYMMETRIES; n++)
        if (tables->reduced[pairing_key(pairing, &move->through[n])] == representative)
            distances[pairing_rank(tables, pairing, move, representative + n, DISTINCT_SLOTS)] =
                (uint8_t)distance;
    return true;
}

static void frontier_add(Frontier *frontier, Pairing pairing)
{
    frontier->pairings =
        reserve(frontier->pairings, &frontier->capacity, frontier->count + 1, sizeof pairing);
    frontier->pairings[frontier->count++] = pairing;
}

static void breadth_first(const FourTables *tables, const PairingViews *unmoved, uint8_t *distances)
{
    Pairing paired;
    for (int slot = 0; slot < WING_PAIRS; slot++)
        paired.partner[slot] = (uint8_t)slot;
    set_distance(&tables->pairing, &paired, unmoved, 0, distances);
    Frontier frontier = {0};
    frontier_add(&frontier, paired);
    for (int distance = 1; distance <= FURTHEST_PAIRING; distance++) {
        Frontier next = {0};
        for (size_t i = 0; i < frontier.count; i++) {
            const Pairing *pairing = &frontier.pairings[i];
            for (int move = 0; move < PHASE3_MOVES; move++) {
                const PairingViews *views = &tables->pairing_moves[move];
                if (set_distance(&tables->pairing, pairing, views, distance, distances) &&
                    distance < FURTHEST_PAIRING)
                    frontier_add(&next, pairing_after(pairing, &views->through[0]));
            }
        }
        free(frontier.pairings);
        frontier = next;
    }
    free(frontier.pairings);
}

void four_fill_pairing(const Puzzle *puzzle, FourTables *tables)
{
    CubieSet wings = four_cubie_set(puzzle, tables->wing_slots);
    Symmetry symmetries[AXIS_SYMMETRIES];
    four_list_symmetries(&wings, symmetries);
    for (int move = 0; move < PHASE3_MOVES; move++) {
        tables->pairing_moves[move] = views_of(tables->wing_landing[move], symmetries, false);
        tables->exchanging_moves[move] = views_of(tables->wing_landing[move], symmetries, true);
    }
    PairingViews unmoved = views_of(symmetries[0].slot, symmetries, false);
    list_classes(&tables->pairing, &unmoved);

    const size_t ranks = (size_t)PAIRING_CLASSES * CLASS_SIZE;
    uint8_t *distances = memset(allocate(ranks, 1), FURTHEST_PAIRING + 1, ranks);
    breadth_first(tables, &unmoved, distances);

    /* Keeps the least distance of each entry's pairings. Those are numbered next to each other, so
     * it can be done in place. */
    const size_t sharing = CLASS_SIZE / CLASS_ENTRIES;
    for (size_t rank = 0; rank < ranks; rank++)
        if (rank % sharing == 0 || distances[rank] < distances[rank / sharing])
            distances[rank / sharing] = distances[rank];
    distances_store_nibbles(distances, ranks / sharing, tables->pairing.distances);
    free(distances);
}
