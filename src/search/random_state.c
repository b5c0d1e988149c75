#include "search/random_state.h"

#include "search/coordinate.h"

static void twist_freely(Cubies *cubies, Random *random)
{
    for (int slot = 0; slot < cubies->count; slot++)
        cubies->twist[slot] = (uint8_t)random_below(random, cubies->sides);
}

/* A wing fits each slot only one way round. */
static void fit_wings(const CubieSet *set, Cubies *wings)
{
    const Puzzle *puzzle = set->puzzle;
    for (int slot = 0; slot < wings->count; slot++) {
        PlaceId there = puzzle->pieces[set->slots[slot]].places[0];
        PlaceId home = puzzle->pieces[set->slots[wings->home[slot]]].places[0];
        wings->twist[slot] = puzzle->places[there].orbit != puzzle->places[home].orbit;
    }
}

static void swap_first_two(Cubies *cubies)
{
    uint8_t first = cubies->home[0];
    cubies->home[0] = cubies->home[1];
    cubies->home[1] = first;
}

State random_state(const Puzzle *puzzle, Random *random)
{
    State state = state_solved(puzzle);
    bool odd_corners = false;
    for (PieceKind kind = PIECE_CORNER; kind <= PIECE_TIP; kind++) {
        CubieSet set = cubie_set(puzzle, kind);
        if (set.count == 0)
            continue;
        Cubies cubies = cubies_solved(&set);
        twist_freely(&cubies, random);
        if (!puzzle->pieces[set.slots[0]].anchored) {
            random_shuffle(random, cubies.home, cubies.count);
            cubies_balance_twists(&cubies, first_slots(cubies.count), 0);
        }
        if (kind == PIECE_CORNER)
            odd_corners = order_is_odd(cubies.home, cubies.count);
        else if (kind == PIECE_EDGE && order_is_odd(cubies.home, cubies.count) != odd_corners)
            swap_first_two(&cubies);
        else if (kind == PIECE_WING)
            fit_wings(&set, &cubies);
        cubies_paint(&set, &cubies, &state);
    }
    return state;
}
