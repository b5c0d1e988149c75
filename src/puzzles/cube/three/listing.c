/* The filters hold a tiny share of all positions, so they are filled by listing those positions,
 * one of each symmetric family, outwards from the goal. */
#include "puzzles/cube/three/listing.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SEEN_BITS = 22 }; /* Room for twice the families of the largest list. */

typedef struct {
    const ThreeTables *tables;
    Phase phase;
    int reach;
    const Filter *filters;
    uint64_t *words;
    uint16_t *ties; /* By the corners' coordinate, every symmetry that normalises them. */
    uint64_t *seen; /* A hash table of each listed family's lowest hash. */
    Cube *cubes;
    size_t count, capacity;
} Listing;

static uint16_t *find_ties(const CubieSet *corners, Phase phase)
{
    Coordinate coordinate = phase == TO_DOMINO ? corner_twists() : corner_order();
    ThreeActions actions = three_actions(corners);
    MoveTable seen = table_of_symmetries(corners, &coordinate, actions.symmetries, SYMMETRIES);
    uint16_t *ties = allocate(coordinate.size, sizeof *ties);
    for (uint32_t value = 0; value < coordinate.size; value++) {
        uint32_t lowest = value;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            uint32_t image = table_entry(&seen, value, symmetry);
            if (image < lowest) {
                lowest = image;
                ties[value] = 0;
            }
            ties[value] |= (uint16_t)((image == lowest) << symmetry);
        }
    }
    table_free(&seen);
    return ties;
}

/* Adds a cube to the filters from `depth` on, and returns a hash that names its family. Where the
 * corners are symmetric, a family has more than one key. */
static uint64_t add(const Listing *listing, Cube cube, int depth, int turn_back)
{
    const ThreeTables *tables = listing->tables;
    bool to_domino = listing->phase == TO_DOMINO;
    uint32_t value = to_domino ? cube_twists(&cube) : cube_corner_order(tables, &cube);
    uint32_t first_of_class =
        to_domino ? tables->twists_reduced[value] / SYMMETRIES * SYMMETRIES : 0;
    uint64_t lowest = UINT64_MAX;
    for (uint32_t ties = listing->ties[value]; ties; ties &= ties - 1) {
        uint32_t symmetry = (uint32_t)__builtin_ctz(ties);
        uint64_t hash = key_hash(cube_key(tables, listing->phase, cube, first_of_class + symmetry));
        lowest = hash < lowest ? hash : lowest;
        for (int within = depth; within <= listing->reach; within++) {
            uint64_t flags = WITHIN_REACH;
            if (to_domino && depth > 0 && within <= GUIDED_REACH)
                flags |= 1U << (FIRST_TURN_FLAG + tables->turn_seen[symmetry][turn_back]);
            if (listing->filters[within].word_count > 0)
                filter_add(listing->words, listing->filters[within], hash, flags);
        }
    }
    return lowest;
}

/* False where the family was marked before. 0 means an empty place. */
static bool mark_seen(Listing *listing, uint64_t family)
{
    uint64_t place = key_hash(family) >> (64 - SEEN_BITS);
    for (; listing->seen[place]; place = (place + 1) & first_slots(SEEN_BITS))
        if (listing->seen[place] == family)
            return false;
    listing->seen[place] = family;
    return true;
}

static void visit(Listing *listing, Cube cube, int depth, int turn_back)
{
    uint64_t family = add(listing, cube, depth, turn_back);
    if (depth < listing->reach && mark_seen(listing, family)) {
        listing->cubes =
            reserve(listing->cubes, &listing->capacity, listing->count + 1, sizeof cube);
        listing->cubes[listing->count++] = cube;
    }
}

void filters_fill(const ThreeTables *tables, const ThreePieces *pieces, Phase phase, int reach,
                  const Filter *filters, uint64_t *words)
{
    Listing listing = {.tables = tables, .phase = phase, .reach = reach, .filters = filters};
    listing.words = words;
    listing.ties = find_ties(&pieces->corners, phase);
    listing.seen = allocate(1 << SEEN_BITS, sizeof *listing.seen);
    visit(&listing, tables->solved, 0, 0);
    size_t next = 0;
    for (int depth = 1; depth <= reach; depth++) {
        for (size_t end = listing.count; next < end; next++) {
            for (uint32_t rest = phase_turns(phase); rest; rest &= rest - 1) {
                int turn = __builtin_ctz(rest);
                Cube cube = cube_then(listing.cubes[next], tables->turns[DIRECT][0][turn]);
                visit(&listing, cube, depth, turn_inverse(turn));
            }
        }
    }
    free(listing.cubes);
    free(listing.seen);
    free(listing.ties);
}
