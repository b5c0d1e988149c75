#include "puzzles/cube/big/indexing.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/big/nibbles.h"

#include <stdlib.h>

uint32_t solved_word(const FeatureReader *reader)
{
    State solved = state_solved(reader->seven);
    FeatureReading reading = feature_read(reader, &solved);
    return reading_word(&reading, reading.kind == CHOSEN_FOUR ? HOME_BELT : 0);
}

/* Words of 24 bits with so many set: they are numbered in order, so complements are in reverse. */
static void rank_masks(Ranking *ranking, int set_bits, bool folded)
{
    ranking->low_bits = ORBIT_SIZE / 2;
    uint16_t counts[ORBIT_SIZE / 2 + 1] = {0};
    for (unsigned low = 0; low < 1U << ranking->low_bits; low++)
        ranking->low[low] = counts[__builtin_popcount(low)]++;
    for (unsigned high = 0; high < 1U << ranking->low_bits; high++) {
        ranking->high[high] = ranking->size;
        if (__builtin_popcount(high) <= set_bits)
            ranking->size += counts[set_bits - __builtin_popcount(high)];
    }
    ranking->folded = folded;
    ranking->size /= folded ? 2 : 1;
}

static void rank_pairing(Ranking *ranking, bool even)
{
    for (unsigned half = 0; half < HALF_VALUES; half++) {
        if (nibbles_differ_below(half, OTHER_EDGES)) {
            ranking->low[half] = (uint16_t)(nibbles_order(half) >> even);
            ranking->high[half] = ranking->size;
            ranking->size += ORDERS_OF_FOUR >> even;
        }
    }
}

/* Words of 16 bits, in the order in which the moves reach them. */
static void rank_reachable(Ranking *ranking, const FeatureReader *reader, const MoveList *list)
{
    FeatureMoves *moves = feature_moves_create(reader, list);
    uint32_t *words = allocate(HALF_VALUES, sizeof *words);
    uint32_t fold = reader->feature.folded ? (1U << reader->count) - 1 : 0;
    words[ranking->size++] = solved_word(reader);
    for (uint32_t next = 0; next < ranking->size; next++) {
        uint32_t after[MOST_MOVES] = {0};
        feature_turn(moves, words[next], list->count, after);
        for (int move = 0; move < list->count; move++) {
            uint32_t word = after[move];
            if (word != words[0] && (word ^ fold) != words[0] && ranking->low[word] == 0) {
                ranking->low[word] = ranking->low[word ^ fold] = (uint16_t)ranking->size;
                words[ranking->size++] = word;
            }
        }
    }
    free(words);
    free(moves);
}

static Ranking ranking_create(const Puzzle *seven, Feature feature, const MoveList *list)
{
    Ranking ranking = {.low_bits = HALF_BITS,
                       .low = allocate(HALF_VALUES, sizeof *ranking.low),
                       .high = allocate(HALF_VALUES, sizeof *ranking.high)};
    FeatureReader reader = feature_reader(seven, feature);
    if (feature.kind == SIDE_CENTRES || feature.kind == WING_SIDES)
        rank_masks(&ranking, __builtin_popcount(solved_word(&reader)), feature.folded);
    else if (feature.kind == PAIRING)
        rank_pairing(&ranking, feature.folded);
    else
        rank_reachable(&ranking, &reader, list);
    return ranking;
}

Indexing indexing_create(const Puzzle *seven, const Feature *features, const MoveList *list)
{
    Indexing indexing = {.size = 1};
    if (features[0].kind == CHOSEN_FOUR) {
        indexing.count = 2;
        indexing.pairs = four_pairs_create(seven, &indexing.size);
        return indexing;
    }
    for (int part = 0; part < MOST_PARTS && features[part].kind != NO_FEATURE; part++) {
        indexing.rankings[indexing.count++] = ranking_create(seven, features[part], list);
        indexing.size *= indexing.rankings[part].size;
    }
    return indexing;
}

void indexing_free(Indexing *indexing)
{
    free(indexing->pairs);
    for (int part = 0; part < indexing->count; part++) {
        free(indexing->rankings[part].low);
        free(indexing->rankings[part].high);
    }
}

void indexing_apply(const Indexing *indexing, const uint32_t *const *words, int count,
                    uint32_t *restrict indices)
{
    if (indexing->pairs) {
        four_pairs_index(indexing->pairs, words[0], words[1], count, indices);
        return;
    }
    /* Only a first part can have words of more than 16 bits. */
    Ranking first = indexing->rankings[0];
    uint32_t low_mask = (1U << first.low_bits) - 1;
    for (int i = 0; i < count; i++)
        indices[i] = first.low[words[0][i] & low_mask] + first.high[words[0][i] >> first.low_bits];
    for (int i = 0; first.folded && i < count; i++)
        indices[i] = (uint32_t)min_int((int)indices[i], (int)(2 * first.size - 1 - indices[i]));
    for (int part = 1; part < indexing->count; part++) {
        Ranking ranking = indexing->rankings[part];
        for (int i = 0; i < count; i++)
            indices[i] = indices[i] * ranking.size + ranking.low[words[part][i]];
    }
}
