#include "search/small.h"

#include "model/pieces.h"
#include "search/blocks.h"
#include "search/distances.h"
#include "search/frame.h"

#include <assert.h>

typedef struct {
    const uint16_t *twists, *orders;
    const uint8_t *residues;
} Lookup;

static Lookup lookup_for(const Puzzle *puzzle)
{
    const SmallTables *all = &small_tables;
    if (puzzle->shape == SHAPE_CUBE)
        return (Lookup){all->cube_twists, all->cube_orders, all->cube_residues};
    return (Lookup){all->pyramid_twists, all->pyramid_orders, all->pyramid_residues};
}

static uint32_t aspect_of(const SmallModel *model, SmallAspect aspect, const State *state)
{
    Cubies cubies = cubies_of_state(&model->sets[aspect], state);
    return coordinate_get(&model->coordinates[aspect], &cubies);
}

/* A neighbour is one nearer, as far or one further, so its residue says which. */
static void walk_down(const Puzzle *puzzle, const SmallModel *model, const State *state,
                      Alg *solution)
{
    Lookup lookup = lookup_for(puzzle);
    uint32_t order_count = model->coordinates[SMALL_ORDER].size;
    uint32_t order = aspect_of(model, SMALL_ORDER, state);
    uint32_t twists =
        aspect_of(model, SMALL_CORNER_TWISTS, state) * model->coordinates[SMALL_EDGE_FLIPS].size +
        aspect_of(model, SMALL_EDGE_FLIPS, state);
    while (twists || order) {
        int nearer = (residue_at(lookup.residues, twists * order_count + order) + 2) % 3;
        const uint16_t *next_twists = lookup.twists + twists * model->move_count;
        const uint16_t *next_order = lookup.orders + order * model->move_count;
        int move = 0;
        while (residue_at(lookup.residues, next_twists[move] * order_count + next_order[move]) !=
               nearer)
            move++;
        twists = next_twists[move];
        order = next_order[move];
        alg_add(solution, model->moves[move]);
    }
}

/* The holding in which the corner that never moves is at home. */
static int holding_of_still_corner(const Puzzle *puzzle, const SmallModel *model,
                                   const State *state)
{
    int slot = __builtin_ctz(~model->coordinates[SMALL_ORDER].slots);
    const Piece *corner = &puzzle->pieces[model->sets[SMALL_ORDER].slots[slot]];
    for (int holding = 0;; holding++) {
        assert(holding < puzzle->holding_count);
        const uint8_t *landing = puzzle->holdings[holding].face_landing;
        int at_home = 0;
        for (const PlaceId *at = corner->places; at < corner->places + corner->place_count; at++)
            at_home += landing[state->stickers[*at]] == puzzle->places[*at].face;
        if (at_home == corner->place_count)
            return holding;
    }
}

/* Adds the turns that would bring the tips home, the last axis first. Tips disturb nothing, so
 * they can be made at any time. */
static void turn_tips(const Puzzle *puzzle, const State *state, Alg *solution)
{
    for (int axis = puzzle->axis_count - 1; axis >= 0; axis--) {
        PlaceId place = puzzle->by_layer[axis][0];
        for (int steps = 1; steps < puzzle->step_count; steps++) {
            Move turn = block_turn(puzzle, axis, 0, steps);
            if (puzzle->places[move_landing(puzzle, turn, place)].face == state->stickers[place])
                alg_add(solution, turn);
        }
    }
}

void small_solve(const Puzzle *puzzle, const State *state, Alg *solution)
{
    SmallModel model = small_model(puzzle);
    if (puzzle->shape == SHAPE_CUBE) {
        State cube = frame_recolour(puzzle, state, holding_of_still_corner(puzzle, &model, state));
        walk_down(puzzle, &model, &cube, solution);
        return;
    }
    State pyramid = frame_recolour(puzzle, state, state_holding(puzzle, state));
    Alg layers = {0};
    walk_down(puzzle, &model, &pyramid, &layers);
    alg_apply(puzzle, &layers, &pyramid);
    /* Tips come first here so that they come last in a scramble, as is the custom. */
    turn_tips(puzzle, &pyramid, solution);
    alg_add_all(solution, &layers);
    alg_free(&layers);
}
