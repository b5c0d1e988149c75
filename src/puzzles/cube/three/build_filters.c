/* The filters hold a tiny share of all positions, so they are filled by a breadth-first search that
 * lists just those positions, one from each symmetry class (a "family" here). */
#include "puzzles/cube/three/build_filters.h"

#include "base/memory.h"
#include "search/key_set.h"

#include <stdlib.h>

typedef struct {
    const ThreeTables *tables;
    FilterGoal phase;
    int reach;
    const Filter *filters;
    uint64_t *words;
    uint16_t *ties; /* For each value of the corners' coordinate, all the symmetries that take it to
                       its class's representative. */
    KeySet seen;    /* Each listed family's lowest hash. */
    Cube *cubes;
    size_t count, capacity;
} FilterBuild;

static uint16_t *find_ties(const CubieSet *corners, FilterGoal phase)
{
    Coordinate coordinate = phase == PHASE_1 ? corner_twists() : corner_order();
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
static uint64_t add(const FilterBuild *build, Cube cube, int depth, int turn_back)
{
    const ThreeTables *tables = build->tables;
    bool to_domino = build->phase == PHASE_1;
    uint32_t value = to_domino ? cube_twists(&cube) : cube_corner_order(tables, &cube);
    uint32_t first_of_class =
        to_domino ? tables->twists_reduced[value] / SYMMETRIES * SYMMETRIES : 0;
    uint64_t lowest = UINT64_MAX;
    for (uint32_t ties = build->ties[value]; ties; ties &= ties - 1) {
        uint32_t symmetry = (uint32_t)__builtin_ctz(ties);
        uint64_t hash = key_hash(cube_key(tables, build->phase, cube, first_of_class + symmetry));
        lowest = hash < lowest ? hash : lowest;
        for (int within = depth; within <= build->reach; within++) {
            uint64_t flags = WITHIN_REACH;
            if (to_domino && depth > 0 && within <= GUIDED_REACH)
                flags |= 1U << (FIRST_TURN_FLAG + tables->turn_seen[symmetry][turn_back]);
            if (build->filters[within].word_count > 0)
                filter_add(build->words, build->filters[within], hash, flags);
        }
    }
    return lowest;
}

static void visit(FilterBuild *build, Cube cube, int depth, int turn_back)
{
    uint64_t family = add(build, cube, depth, turn_back);
    if (depth < build->reach && key_set_add(&build->seen, family)) {
        build->cubes = reserve(build->cubes, &build->capacity, build->count + 1, sizeof cube);
        build->cubes[build->count++] = cube;
    }
}

void filters_fill(const ThreeTables *tables, const ThreePieces *pieces, FilterGoal phase, int reach,
                  const Filter *filters, uint64_t *words)
{
    FilterBuild build = {.tables = tables, .phase = phase, .reach = reach, .filters = filters};
    build.words = words;
    build.ties = find_ties(&pieces->corners, phase);
    visit(&build, tables->solved, 0, 0);
    size_t next = 0;
    for (int depth = 1; depth <= reach; depth++) {
        for (size_t end = build.count; next < end; next++) {
            for (uint32_t rest = phase_turns(phase); rest; rest &= rest - 1) {
                int turn = __builtin_ctz(rest);
                Cube cube = cube_then(build.cubes[next], tables->turns[DIRECT][0][turn]);
                visit(&build, cube, depth, turn_inverse(turn));
            }
        }
    }
    free(build.cubes);
    key_set_free(&build.seen);
    free(build.ties);
}
