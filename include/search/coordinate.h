/* A coordinate turns one aspect of some Cubies, such as their twists, into a number from 0 to
 * `size` - 1, so that it can index a table. In the masks `slots` and `pieces`, bit n stands for
 * slot n, or for the piece that belongs there. */
#pragma once

#include "search/cubies.h"

typedef struct Coordinate Coordinate;

struct Coordinate {
    uint32_t size;
    uint32_t (*get)(const Coordinate *coordinate, const Cubies *cubies);
    /* Changes solved Cubies so that `get` gives the value. */
    void (*set)(const Coordinate *coordinate, Cubies *cubies, uint32_t value);
    /* For those two functions to read. */
    uint32_t slots, pieces;
};

static inline uint32_t coordinate_get(const Coordinate *coordinate, const Cubies *cubies)
{
    return coordinate->get(coordinate, cubies);
}

static inline void coordinate_set(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    coordinate->set(coordinate, cubies, value);
}

/* The mask of slots 0 to `count` - 1. */
static inline uint32_t first_slots(int count)
{
    return (1U << count) - 1;
}

/* The twists in `slots`, the lowest slot being the lowest digit; 0 when solved. Where all twists
 * add up to whole turns, leave one slot out and give its mask as `balance`, and otherwise 0. */
Coordinate coordinate_twists(int sides, uint32_t slots, uint32_t balance);

/* The same where they add up to whole turns, so that the lowest slot's follows from the rest. */
static inline Coordinate coordinate_balanced_twists(int sides, uint32_t slots)
{
    uint32_t others = slots & (slots - 1);
    return coordinate_twists(sides, others, slots ^ others);
}

/* The order of whatever pieces are in `slots`; 0 when solved. In half of the value, the order of
 * the last two is left out, which suits pieces whose permutation is always even. */
Coordinate coordinate_order(uint32_t slots);
Coordinate coordinate_even_order(uint32_t slots);

/* Whether it takes an odd number of swaps to sort the numbers, which are below 64. */
bool order_is_odd(const uint8_t *numbers, int count);

/* Which of `slots` hold `pieces`, in any order. 0 is the lowest slots. */
Coordinate coordinate_choice(uint32_t slots, uint32_t pieces);
