#include "search/coordinate.h"

static int count_bits(uint32_t mask)
{
    return __builtin_popcount(mask);
}

static int lowest_bit(uint32_t mask)
{
    return __builtin_ctz(mask);
}

static uint32_t factorial(int n)
{
    return n < 2 ? 1 : (uint32_t)n * factorial(n - 1);
}

static uint32_t binomial(int n, int k)
{
    uint32_t ways = 1;
    for (int i = 1; i <= k; i++)
        ways = ways * (uint32_t)(n - i + 1) / (uint32_t)i;
    return ways;
}

static uint32_t get_twists(const Coordinate *coordinate, const Cubies *cubies)
{
    uint32_t value = 0;
    uint32_t weight = 1;
    for (uint32_t rest = coordinate->slots; rest; rest &= rest - 1) {
        value += weight * cubies->twist[lowest_bit(rest)];
        weight *= cubies->sides;
    }
    return value;
}

static void set_twists(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    for (uint32_t rest = coordinate->slots; rest; rest &= rest - 1) {
        cubies->twist[lowest_bit(rest)] = (uint8_t)(value % cubies->sides);
        value /= cubies->sides;
    }
    if (coordinate->pieces)
        cubies_balance_twists(cubies, coordinate->slots, lowest_bit(coordinate->pieces));
}

Coordinate coordinate_twists(int sides, uint32_t slots, uint32_t balance)
{
    Coordinate twists = {1, get_twists, set_twists, .slots = slots, .pieces = balance};
    for (int i = 0; i < count_bits(slots); i++)
        twists.size *= (uint32_t)sides;
    return twists;
}

/* Each digit of a rank counts the later pieces that are lower. Their sum gives the parity. */
static uint32_t rank_order(uint32_t slots, const Cubies *cubies, uint32_t *parity)
{
    uint32_t rank = 0;
    uint32_t sum = 0;
    for (int left = count_bits(slots); left > 0; left--) {
        int home = cubies->home[lowest_bit(slots)];
        slots &= slots - 1;
        uint32_t digit = 0;
        for (uint32_t later = slots; later; later &= later - 1)
            digit += cubies->home[lowest_bit(later)] < home;
        rank = rank * (uint32_t)left + digit;
        sum += digit;
    }
    *parity = sum % 2;
    return rank;
}

static void arrange(uint32_t slots, uint32_t pieces, Cubies *cubies, uint32_t rank)
{
    for (; slots; slots &= slots - 1) {
        uint32_t weight = factorial(count_bits(slots) - 1);
        uint32_t candidates = pieces;
        for (uint32_t digit = rank / weight; digit > 0; digit--)
            candidates &= candidates - 1;
        rank %= weight;
        cubies->home[lowest_bit(slots)] = (uint8_t)lowest_bit(candidates);
        pieces &= ~(1U << lowest_bit(candidates));
    }
}

static uint32_t get_order(const Coordinate *coordinate, const Cubies *cubies)
{
    uint32_t parity;
    return rank_order(coordinate->slots, cubies, &parity);
}

static void set_order(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    uint32_t pieces = 0;
    for (uint32_t rest = coordinate->slots; rest; rest &= rest - 1)
        pieces |= 1U << cubies->home[lowest_bit(rest)];
    arrange(coordinate->slots, pieces, cubies, value);
}

Coordinate coordinate_order(uint32_t slots)
{
    return (Coordinate){factorial(count_bits(slots)), get_order, set_order, .slots = slots};
}

static bool is_odd(uint32_t slots, const Cubies *cubies)
{
    uint32_t parity;
    rank_order(slots, cubies, &parity);
    return parity;
}

bool order_is_odd(const uint8_t *numbers, int count)
{
    uint64_t seen = 0, inversions = 0; /* Only the parity of its set bits matters. */
    for (int i = 0; i < count; i++) {
        inversions ^= seen >> numbers[i] >> 1;
        seen ^= (uint64_t)1 << numbers[i];
    }
    return __builtin_parityll(inversions);
}

static uint32_t get_even_order(const Coordinate *coordinate, const Cubies *cubies)
{
    return get_order(coordinate, cubies) / 2;
}

static void set_even_order(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    set_order(coordinate, cubies, 2 * value);
    if (is_odd(coordinate->slots, cubies))
        set_order(coordinate, cubies, 2 * value + 1);
}

Coordinate coordinate_even_order(uint32_t slots)
{
    uint32_t size = factorial(count_bits(slots)) / 2;
    return (Coordinate){size, get_even_order, set_even_order, .slots = slots};
}

/* Those of the coordinate's slots that hold its pieces. */
static uint32_t chosen_slots(const Coordinate *coordinate, const Cubies *cubies)
{
    uint32_t chosen = 0;
    for (int slot = 0; slot < cubies->count; slot++)
        chosen |= (coordinate->pieces >> cubies->home[slot] & 1) << slot;
    return chosen & coordinate->slots;
}

static uint32_t get_choice(const Coordinate *coordinate, const Cubies *cubies)
{
    uint32_t value = 0;
    int found = 0;
    for (uint32_t rest = chosen_slots(coordinate, cubies); rest; rest &= rest - 1) {
        int position = count_bits(coordinate->slots & first_slots(lowest_bit(rest)));
        value += binomial(position, ++found);
    }
    return value;
}

static void fill_in_order(uint32_t slots, uint32_t pieces, Cubies *cubies)
{
    for (; slots; slots &= slots - 1, pieces &= pieces - 1)
        cubies->home[lowest_bit(slots)] = (uint8_t)lowest_bit(pieces);
}

static void set_choice(const Coordinate *coordinate, Cubies *cubies, uint32_t value)
{
    int left = count_bits(coordinate->pieces);
    int position = count_bits(coordinate->slots);
    uint32_t chosen = 0;
    for (int slot = cubies->count - 1; slot >= 0 && left > 0; slot--) {
        if (!(coordinate->slots >> slot & 1))
            continue;
        uint32_t below = binomial(--position, left);
        if (value >= below) {
            value -= below;
            chosen |= 1U << slot;
            left--;
        }
    }
    fill_in_order(chosen, coordinate->pieces, cubies);
    fill_in_order(coordinate->slots & ~chosen, coordinate->slots & ~coordinate->pieces, cubies);
}

Coordinate coordinate_choice(uint32_t slots, uint32_t pieces)
{
    uint32_t size = binomial(count_bits(slots), count_bits(pieces));
    return (Coordinate){size, get_choice, set_choice, .slots = slots, .pieces = pieces};
}
