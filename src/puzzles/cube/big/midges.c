#include "puzzles/cube/big/midges.h"

#include "puzzles/cube/big/feature.h"
#include "search/coordinate.h"

void midges_invent(const Puzzle *seven, State *state)
{
    CubieSet corner_set = cubie_set(seven, PIECE_CORNER), midge_set = cubie_set(seven, PIECE_EDGE);
    Cubies corners = cubies_of_state(&corner_set, state), midges = cubies_solved(&midge_set);
    if (order_is_odd(corners.home, corners.count)) {
        midges.home[0] = 1;
        midges.home[1] = 0;
    }
    cubies_paint(&midge_set, &midges, state);
}

void midges_match_inner_wings(const Puzzle *seven, State *state)
{
    FeatureReader midges = feature_reader(seven, (Feature){.kind = WING_SIDES, .orbits = {MIDGES}});
    FeatureReader wings =
        feature_reader(seven, (Feature){.kind = WING_SIDES, .orbits = {INNER_WINGS}});
    for (int i = 0; i < midges.count; i++)
        state->stickers[midges.places[i]] = state->stickers[wings.places[i]];
}
