#include "puzzles/cube/big/indexing.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

enum { HALF_BITS = 16, HALF_VALUES = 1 << HALF_BITS, WAYS_TO_CHOOSE_FOUR = 495 };

uint32_t solved_word(const FeatureReader *reader)
{
    State solved = state_solved(reader->seven);
    Reading reading = feature_read(reader, &solved);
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

/* The four numbers in half a word, as a bit each. */
static unsigned members_of(unsigned half)
{
    return 1U << (half & 15) | 1U << (half >> 4 & 15) | 1U << (half >> 8 & 15) | 1U << (half >> 12);
}

/* Their order by size, from 0 to 23. */
static uint8_t order_of(unsigned half)
{
    unsigned order = 0;
    for (int i = 0; i < 4; i++) {
        order *= (unsigned)(4 - i);
        for (int j = i + 1; j < 4; j++)
            order += (half >> 4 * j & 15) < (half >> 4 * i & 15);
    }
    return (uint8_t)order;
}

static bool has_four_below(unsigned half, int limit)
{
    return members_of(half) < 1U << limit && __builtin_popcount(members_of(half)) == 4;
}

static void rank_chosen_four(Ranking *ranking)
{
    uint16_t sets[1 << EDGES];
    for (unsigned set = 0; set < 1 << EDGES; set++) {
        sets[set] = (uint16_t)ranking->size;
        ranking->size += __builtin_popcount(set) == 4 ? ORDERS_OF_FOUR : 0;
    }
    for (unsigned half = 0; half < HALF_VALUES; half++)
        if (has_four_below(half, EDGES))
            ranking->low[half] = (uint16_t)(sets[members_of(half)] + order_of(half));
}

static void rank_pairing(Ranking *ranking)
{
    for (unsigned half = 0; half < HALF_VALUES; half++) {
        if (has_four_below(half, OTHER_EDGES)) {
            ranking->low[half] = order_of(half);
            ranking->high[half] = ranking->size;
            ranking->size += ORDERS_OF_FOUR;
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
    else if (feature.kind == CHOSEN_FOUR)
        rank_chosen_four(&ranking);
    else if (feature.kind == PAIRING)
        rank_pairing(&ranking);
    else
        rank_reachable(&ranking, &reader, list);
    return ranking;
}

/* Renames the four edges so that the first word has them in order, and notes the second's order. */
static void fill_relative_orders(Indexing *indexing)
{
    unsigned orders[ORDERS_OF_FOUR] = {0};
    for (unsigned half = 0; half <= 0x3210; half++)
        if (has_four_below(half, 4))
            orders[order_of(half)] = half;
    for (int first = 0; first < ORDERS_OF_FOUR; first++) {
        for (int second = 0; second < ORDERS_OF_FOUR; second++) {
            unsigned renamed = 0;
            for (int bit = 0; bit < HALF_BITS; bit += 4)
                renamed |= (orders[second] >> bit & 15) << 4 * (orders[first] >> bit & 15);
            indexing->relative_order[first][second] = order_of(renamed);
        }
    }
}

Indexing indexing_create(const Puzzle *seven, const Feature *features, const MoveList *list)
{
    Indexing indexing = {.size = 1, .relative = features[1].kind == CHOSEN_FOUR};
    for (int part = 0; part < MOST_PARTS && features[part].kind != NO_FEATURE; part++) {
        indexing.rankings[indexing.count++] = ranking_create(seven, features[part], list);
        indexing.size *= indexing.rankings[part].size;
    }
    if (indexing.relative) {
        indexing.size /= ORDERS_OF_FOUR;
        fill_relative_orders(&indexing);
    }
    return indexing;
}

void indexing_free(Indexing *indexing)
{
    for (int part = 0; part < indexing->count; part++) {
        free(indexing->rankings[part].low);
        free(indexing->rankings[part].high);
    }
}

static void index_relative(const Indexing *indexing, const uint32_t *const *words, int count,
                           uint32_t *restrict indices)
{
    const uint16_t *ranks = indexing->rankings[0].low;
    for (int i = 0; i < count; i++) {
        uint32_t first = ranks[words[0][i]], second = ranks[words[1][i]];
        uint32_t sets = first / ORDERS_OF_FOUR * WAYS_TO_CHOOSE_FOUR + second / ORDERS_OF_FOUR;
        indices[i] = sets * ORDERS_OF_FOUR +
                     indexing->relative_order[first % ORDERS_OF_FOUR][second % ORDERS_OF_FOUR];
    }
}

void indexing_apply(const Indexing *indexing, const uint32_t *const *words, int count,
                    uint32_t *restrict indices)
{
    if (indexing->relative) {
        index_relative(indexing, words, count, indices);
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
