#include "puzzles/cube/big/estimator.h"

#include "base/memory.h"
#include "search/pruning_table.h"

#include <assert.h>
#include <stdlib.h>

enum { TYPICAL_COST = 15 * COST_OF_A_BIT, COST_DIVISOR = 16 };

/* A table this small stays in the processor's cache. */
enum { CACHED_ENTRIES = 1 << 18 };

/* The feature's number, after adding it where it is new. */
static int follow(Estimator *estimator, const Puzzle *seven, Feature feature)
{
    for (int i = 0; i < estimator->feature_count; i++) {
        const Feature *known = &estimator->readers[i].feature;
        if (known->kind == feature.kind && known->mirrored == feature.mirrored &&
            known->orbits[0] == feature.orbits[0] && known->orbits[1] == feature.orbits[1])
            return i;
    }
    int number = estimator->feature_count++;
    assert(number < MOST_FEATURES);
    estimator->readers[number] = feature_reader(seven, feature);
    estimator->moves[number] = feature_moves_create(&estimator->readers[number], &estimator->list);
    return number;
}

/* The orbit that a stage means by one of its phase's. */
static Orbit applied_orbit(Orbit orbit, const BigStage *stage, int size)
{
    if (stage->inner && orbit >= OUTER_X && orbit <= OUTER_WINGS)
        return (Orbit)(orbit + INNER_X - OUTER_X);
    /* A pair of obliques that stays together moves as a T-centre would. */
    return size == 6 && orbit == OUTER_T ? LEFT_OBLIQUES : orbit;
}

/* Cubed, so that a search works on whatever is furthest from the goal. Otherwise it finishes one
 * part early, and cannot then do the others without undoing that. It is never rounded to 0. */
static uint32_t weighted_cost(uint32_t weight, uint32_t cost)
{
    return weight * cost * cost / TYPICAL_COST * cost / TYPICAL_COST + COST_DIVISOR;
}

static void add_term(Estimator *estimator, const Puzzle *seven, const BigStage *stage,
                     const CostTerm *term, int size, bool mirrored)
{
    ReadyTerm *ready = &estimator->terms[estimator->term_count++];
    uint32_t weight = (uint32_t)term->weight;
    if (term->table == NO_TABLE) {
        for (int i = 0; i < 2; i++)
            ready->features[i] =
                follow(estimator, seven,
                       (Feature){.kind = term->kind,
                                 .orbits = {applied_orbit(term->orbits[i], stage, size)},
                                 .mirrored = mirrored});
        ready->costs[1] = weight * COST_OF_A_BIT / 2;
        return;
    }
    const CostSpace *space = &cost_spaces[term->table];
    Indexing *indexing = &estimator->indexings[term->table];
    if (indexing->count == 0) {
        MoveList list = move_set_list(seven, space->moves, false);
        *indexing = indexing_create(seven, space->features, &list);
    }
    for (int part = 0; part < indexing->count; part++) {
        Feature feature = space->features[part];
        feature.mirrored = mirrored;
        for (int i = 0; i < 2; i++)
            feature.orbits[i] = applied_orbit(feature.orbits[i], stage, size);
        ready->features[part] = follow(estimator, seven, feature);
    }
    const CostTable *table = cost_table_named(term->table);
    ready->indexing = indexing;
    ready->levels = table->levels;
    for (int level = 1; level < COST_LEVELS; level++)
        ready->costs[level] = weighted_cost(weight, table->costs[level]);
}

static bool is_choice(ChoiceKind kind, unsigned choice)
{
    int edges = __builtin_popcount(choice);
    return kind == CHOOSE_FLIPS ? edges % 2 == 0 : edges == (kind == CHOOSE_FOUR ? BELT_EDGES : 0);
}

Estimator *estimator_create(const Puzzle *seven, const BigStage *stage, int size)
{
    const BigPhase *phase = stage->phase;
    Estimator *estimator = allocate(1, sizeof *estimator);
    estimator->list = move_set_list(seven, phase->moves, stage->inner);
    for (const CostTerm *term = phase->terms; term < phase->terms + MOST_TERMS; term++) {
        if (term->weight == 0)
            continue;
        add_term(estimator, seven, stage, term, size, false);
        if (term->also_mirrored)
            add_term(estimator, seven, stage, term, size, true);
    }
    for (unsigned choice = 0; choice < 1 << EDGES; choice++)
        if (is_choice(phase->choice, choice))
            estimator->choices[estimator->choice_count++] = (uint16_t)choice;
    return estimator;
}

void estimator_free(Estimator *estimator)
{
    for (int i = 0; i < estimator->feature_count; i++)
        free(estimator->moves[i]);
    for (int name = 0; name < TABLE_COUNT; name++)
        indexing_free(&estimator->indexings[name]);
    free(estimator);
}

/* Counts bits without the processor's own instruction, so that compilers use vectors. */
static void add_differences(const uint32_t *a, const uint32_t *b, uint32_t cost, int count,
                            uint32_t *restrict costs)
{
    for (size_t first = 0; first < (size_t)count; first += 8) {
        for (size_t i = 0; i < 8; i++) {
            uint32_t bits = a[first + i] ^ b[first + i];
            bits -= bits >> 1 & 0x555555;
            bits = (bits & 0x333333) + (bits >> 2 & 0x333333);
            bits = (bits + (bits >> 4)) & 0x0F0F0F;
            costs[first + i] += ((bits + (bits >> 8) + (bits >> 16)) & 0xFF) * cost;
        }
    }
}

void estimator_fetch(const Estimator *estimator, Batch *batch)
{
    int count = batch->count;
    for (int n = 0; n < estimator->term_count; n++) {
        const ReadyTerm *term = &estimator->terms[n];
        if (!term->indexing)
            continue;
        const uint32_t *words[MOST_PARTS];
        for (int part = 0; part < MOST_PARTS; part++)
            words[part] = batch->words[term->features[part]];
        indexing_apply(term->indexing, words, count, batch->indices[n]);
        for (int i = 0; i < count && term->indexing->size > CACHED_ENTRIES; i++)
            __builtin_prefetch(&term->levels[batch->indices[n][i] / 2]);
    }
}

void estimator_cost(const Estimator *estimator, Batch *batch)
{
    uint32_t costs[MOST_MOVES] = {0};
    int count = batch->count;
    for (int n = 0; n < estimator->term_count; n++) {
        const ReadyTerm *term = &estimator->terms[n];
        if (term->indexing)
            for (int i = 0; i < count; i++)
                costs[i] += term->costs[nibble_at(term->levels, batch->indices[n][i])];
        else
            add_differences(batch->words[term->features[0]], batch->words[term->features[1]],
                            term->costs[1], count, costs);
    }
    for (int i = 0; i < count; i++)
        batch->costs[i] = costs[i] / COST_DIVISOR;
}
