#include "base/random.h"

Random random_seeded(uint64_t seed)
{
    return (Random){seed};
}

uint64_t random_next(Random *random)
{
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

uint32_t random_below(Random *random, uint32_t bound)
{
    /* 64 bits against a 32-bit bound leave a bias below one part in four billion. */
    return (uint32_t)(random_next(random) % bound);
}

void random_shuffle(Random *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        uint32_t other = random_below(random, last + 1);
        uint8_t item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}
