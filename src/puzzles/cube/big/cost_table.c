#include "puzzles/cube/big/cost_table.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/geometry.h"
#include "search/pruning_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COSTS = 512 };

/* A breadth-first search from the goal, which gives each value the mean of its neighbours' chances.
 */
typedef struct {
    Indexing indexing;
    MoveList list;
    FeatureMoves *moves[MOST_PARTS];
    float *chances;  /* By index: 0 until it is reached, and 1 at the goal. */
    uint32_t *queue; /* The words of each value that has been reached. */
    size_t reached;
} Spread;

static void use_moves(Spread *spread, const FeatureReader *readers, MoveList list)
{
    spread->list = list;
    for (int part = 0; part < spread->indexing.count; part++) {
        free(spread->moves[part]);
        spread->moves[part] = feature_moves_create(&readers[part], &list);
    }
}

static uint32_t index_in_queue(const Spread *spread, size_t position)
{
    const uint32_t *words[MOST_PARTS];
    for (int part = 0; part < spread->indexing.count; part++)
        words[part] = &spread->queue[position * spread->indexing.count + part];
    uint32_t index;
    indexing_apply(&spread->indexing, words, 1, &index);
    return index;
}

/* Queues a value, from its words, with those that differ from it only by a rotation. */
static void reach(Spread *spread, const uint32_t *words, float chance)
{
    const Indexing *indexing = &spread->indexing;
    for (int axis = indexing->pairs ? 0 : CUBE_AXES; axis <= CUBE_AXES; axis++) {
        uint32_t *last = &spread->queue[spread->reached * indexing->count];
        for (int part = 0; part < indexing->count; part++)
            last[part] = axis < CUBE_AXES ? four_pairs_rotate(indexing->pairs, words[part], axis)
                                          : words[part];
        float *known = &spread->chances[index_in_queue(spread, spread->reached)];
        if (*known == 0) {
            *known = chance;
            spread->reached++;
        }
    }
}

/* Queues a value's new neighbours with the chance given, and returns the mean of all of theirs. */
static float visit(Spread *spread, size_t position, float new_chance)
{
    int parts = spread->indexing.count, count = spread->list.count;
    uint32_t after[MOST_PARTS][MOST_MOVES] = {{0}}, indices[MOST_MOVES];
    for (int part = 0; part < parts; part++)
        feature_turn(spread->moves[part], spread->queue[position * parts + part], count,
                     after[part]);
    indexing_apply(&spread->indexing, (const uint32_t *[]){after[0], after[1], after[2]}, count,
                   indices);
    for (int move = 0; move < count; move++)
        __builtin_prefetch(&spread->chances[indices[move]]);
    float sum = 0;
    for (int move = 0; move < count; move++) {
        float chance = spread->chances[indices[move]];
        sum += chance;
        if (chance == 0)
            reach(spread, (uint32_t[]){after[0][move], after[1][move], after[2][move]}, new_chance);
    }
    return sum / (float)count;
}

static void spread_chances(Spread *spread, const Puzzle *seven, const CostSpace *space)
{
    const float next_to_none = 0x1p-100F;
    FeatureReader readers[MOST_PARTS];
    for (int part = 0; part < spread->indexing.count; part++) {
        readers[part] = feature_reader(seven, space->features[part]);
        spread->queue[part] = solved_word(&readers[part]);
    }
    spread->chances[index_in_queue(spread, spread->reached++)] = 1;
    use_moves(spread, readers, move_set_list(seven, space->goal_moves, false));
    for (size_t position = 0; position < spread->reached; position++)
        visit(spread, position, 1);
    size_t goals = spread->reached;

    use_moves(spread, readers, move_set_list(seven, space->moves, false));
    /* A second sweep adds the ways that are a little longer than the shortest. */
    for (int sweep = 0; sweep < 2; sweep++) {
        for (size_t position = 0; position < spread->reached; position++) {
            float mean = visit(spread, position, next_to_none);
            if (position >= goals)
                spread->chances[index_in_queue(spread, position)] = mean;
        }
    }
}

/* A logarithm that is straight between powers of two, and so exactly the same on every machine. */
static int cost_of(float chance)
{
    enum { MANTISSA_BITS = 23, BITS_OF_ONE = 127 << MANTISSA_BITS };
    uint32_t bits;
    memcpy(&bits, &chance, sizeof bits);
    int cost = (int)((BITS_OF_ONE - bits) / ((1 << MANTISSA_BITS) / COST_OF_A_BIT));
    return chance == 1 ? 0 : clamp_int(cost, 1, COSTS - 1);
}

/* Merges neighbouring costs into levels, each time those two where the least is lost. A search
 * spends as long on the few values near the goal as on the many far ones, so a cost's weight is
 * only the fourth root of its count. */
static void choose_levels(const uint32_t *counts, uint16_t *costs, uint8_t *level_of)
{
    struct {
        int64_t weight, sum;
        int first;
    } levels[COSTS] = {{1, 0, 0}};
    int count = 1;
    for (int cost = 1; cost < COSTS - 1; cost++) {
        levels[count].first = cost;
        levels[count].weight = (int64_t)sqrt(sqrt(counts[cost]));
        levels[count].sum = levels[count].weight * cost;
        count += counts[cost] > 0;
    }
    for (; count > COST_LEVELS; count--) {
        int best = 1;
        int64_t least = INT64_MAX;
        for (int i = 1; i + 1 < count; i++) {
            int64_t a = levels[i].weight, b = levels[i + 1].weight;
            int64_t gap = 64 * levels[i + 1].sum / b - 64 * levels[i].sum / a;
            int64_t loss = gap * gap * a * b / (a + b);
            if (loss < least) {
                least = loss;
                best = i;
            }
        }
        levels[best].weight += levels[best + 1].weight;
        levels[best].sum += levels[best + 1].sum;
        memmove(&levels[best + 1], &levels[best + 2], (size_t)(count - best - 2) * sizeof *levels);
    }
    for (int i = 0; i < count; i++) {
        costs[i] = (uint16_t)(levels[i].sum / levels[i].weight);
        memset(level_of + levels[i].first, i, (size_t)(COSTS - levels[i].first));
    }
}

CostTable *cost_table_create(const Puzzle *seven, const CostSpace *space, size_t *size)
{
    MoveList list = move_set_list(seven, space->moves, false);
    Spread spread = {.indexing = indexing_create(seven, space->features, &list)};
    size_t count = spread.indexing.size;
    spread.chances = allocate(count, sizeof *spread.chances);
    spread.queue = allocate((count + 1) * spread.indexing.count, sizeof *spread.queue);
    spread_chances(&spread, seven, space);

    *size = sizeof(CostTable) + (count + 3) / 4 * 2;
    CostTable *table = allocate(1, *size);
    uint32_t counts[COSTS] = {0};
    for (size_t i = 0; i < count; i++)
        counts[cost_of(spread.chances[i])]++;
    uint8_t level_of[COSTS], *levels = allocate(count, 1);
    choose_levels(counts, table->costs, level_of);
    for (size_t i = 0; i < count; i++)
        levels[i] = level_of[cost_of(spread.chances[i])];
    distances_store_nibbles(levels, count, table->levels);

    for (int part = 0; part < MOST_PARTS; part++)
        free(spread.moves[part]);
    free(levels);
    free(spread.queue);
    free(spread.chances);
    indexing_free(&spread.indexing);
    return table;
}
