#include "puzzles/cube/big/four_pairs.h"

#include "base/memory.h"
#include "puzzles/cube/big/nibbles.h"
#include "puzzles/cube/geometry.h"

#include <stdlib.h>

enum {
    SETS = 495, /* Of four edges among twelve. */
    WORDS = SETS * ORDERS_OF_FOUR,
    UNTURNED = CUBE_AXES,
    VIEWS,
};

/* A word as a set of places and an order. */
typedef struct {
    uint16_t set;
    uint8_t order;
    uint8_t view; /* For a first word: the rotation that makes its set the lowest. */
} Split;

struct FourPairs {
    uint8_t rotated_edges[VIEWS][EDGES];
    uint16_t numbers[HALF_VALUES]; /* By word. */
    Split first[WORDS]; /* By number, after its own view. Only lowest sets are counted. */
    Split second[VIEWS][WORDS];
    uint8_t relative_order[ORDERS_OF_FOUR][ORDERS_OF_FOUR];
};

uint32_t four_pairs_rotate(const FourPairs *pairs, uint32_t word, int axis)
{
    uint32_t rotated = 0;
    for (int bit = 0; bit < HALF_BITS; bit += 4)
        rotated |= (uint32_t)pairs->rotated_edges[axis][word >> bit & 15] << bit;
    return rotated;
}

static void fill_rotated_edges(FourPairs *pairs, const Puzzle *seven)
{
    FeatureReader reader =
        feature_reader(seven, (Feature){.kind = CHOSEN_FOUR, .orbits = {MIDGES}});
    MoveList rotations = {.count = CUBE_AXES};
    for (int axis = 0; axis < CUBE_AXES; axis++)
        rotations.moves[axis] = move_rotation(seven, axis, 2);
    FeatureMoves *moves = feature_moves_create(&reader, &rotations);
    for (int view = 0; view < VIEWS; view++)
        for (uint32_t edge = 0; edge < EDGES; edge++)
            pairs->rotated_edges[view][edge] =
                (view == UNTURNED ? edge : feature_turn_once(moves, edge, view)) & 15;
    free(moves);
}

/* Renames the four edges so that the first word has them in order, and notes the second's order. */
static void fill_relative_orders(FourPairs *pairs)
{
    unsigned orders[ORDERS_OF_FOUR] = {0};
    for (unsigned half = 0; half <= 0x3210; half++)
        if (nibbles_differ_below(half, 4))
            orders[nibbles_order(half)] = half;
    for (int first = 0; first < ORDERS_OF_FOUR; first++) {
        for (int second = 0; second < ORDERS_OF_FOUR; second++) {
            unsigned renamed = 0;
            for (int bit = 0; bit < HALF_BITS; bit += 4)
                renamed |= (orders[second] >> bit & 15) << 4 * (orders[first] >> bit & 15);
            pairs->relative_order[first][second] = (uint8_t)nibbles_order(renamed);
        }
    }
}

/* Sets of places, numbered as they are met. */
typedef struct {
    uint16_t count;
    uint16_t numbers[1 << EDGES]; /* From 1. */
} SetNumbers;

static Split split(SetNumbers *sets, uint32_t word, int view)
{
    uint16_t *number = &sets->numbers[nibbles_set(word)];
    if (*number == 0)
        *number = ++sets->count;
    return (Split){*number - 1, (uint8_t)nibbles_order(word), (uint8_t)view};
}

FourPairs *four_pairs_create(const Puzzle *seven, uint32_t *size)
{
    FourPairs *pairs = allocate(1, sizeof *pairs);
    fill_rotated_edges(pairs, seven);
    fill_relative_orders(pairs);
    SetNumbers all = {0}, lowest = {0};
    uint16_t number = 0;
    for (uint32_t word = 0; word < HALF_VALUES; word++) {
        if (!nibbles_differ_below(word, EDGES))
            continue;
        uint32_t seen[VIEWS];
        int best = 0;
        for (int view = 0; view < VIEWS; view++) {
            seen[view] = four_pairs_rotate(pairs, word, view);
            pairs->second[view][number] = split(&all, seen[view], view);
            best = nibbles_set(seen[view]) < nibbles_set(seen[best]) ? view : best;
        }
        pairs->first[number] = split(&lowest, seen[best], best);
        pairs->numbers[word] = number++;
    }
    *size = (uint32_t)lowest.count * WORDS;
    return pairs;
}

void four_pairs_index(const FourPairs *pairs, const uint32_t *first, const uint32_t *second,
                      int count, uint32_t *restrict indices)
{
    for (int i = 0; i < count; i++) {
        Split a = pairs->first[pairs->numbers[first[i]]];
        Split b = pairs->second[a.view][pairs->numbers[second[i]]];
        indices[i] = ((uint32_t)a.set * SETS + b.set) * ORDERS_OF_FOUR +
                     pairs->relative_order[a.order][b.order];
    }
}
