/* A cube is solved when no two neighbouring stickers differ. Call such a difference a break. A turn
 * makes or mends breaks only along its own cut, and carries the others to cuts that are as deep as
 * they were. So each depth needs at least as many turns as it has cuts' worth of breaks. */
#include "puzzles/cube/nearby.h"

#include "base/number.h"
#include "puzzles/cube/geometry.h"
#include "search/blocks.h"
#include "search/holding.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOST_CUTS = 3 * (MAX_LAYERS - 1),
    MOST_DEPTHS = MAX_LAYERS / 2,
    MOST_PAIRS = 4 * MAX_LAYERS,
    MOST_MOVES = 32,
    CHECK_INTERVAL = 4096,
};

/* The stickers that face each other across a cut, in order round the cube, so that a step of the
 * near side moves its stickers a quarter of the way along. */
typedef struct {
    int axis, number, depth;
    PlaceId near[MOST_PAIRS], far[MOST_PAIRS];
} Cut;

typedef struct {
    const Puzzle *puzzle;
    const SearchControl *control;
    int cut_count;
    Cut cuts[MOST_CUTS];
    uint8_t turns_to_mend[MOST_CUTS * MOST_PAIRS + 1];
    int64_t effort;
    Move path[MOST_MOVES];
    int length;
} Search;

/* The breaks at each cut once its near side has gained so many steps, and now at each depth. */
typedef struct {
    int at_cut[MOST_CUTS][CUBE_STEPS];
    int at_depth[MOST_DEPTHS];
} Breaks;

static bool are_neighbours(const Place *a, const Place *b)
{
    return a->face == b->face && abs(a->row - b->row) + abs(a->column - b->column) == 1;
}

static Cut cut_create(const Puzzle *puzzle, int axis, int number)
{
    int size = puzzle->layer_count;
    Cut cut = {axis, number, min_int(number, size - 2 - number), {0}, {0}};
    const PlaceId *by_layer = puzzle->by_layer[axis];
    const uint16_t *start = &puzzle->layer_start[axis][number];
    int face = axis == AXIS_R ? FACE_U : FACE_R; /* Any that the cut crosses. */
    int count = 0;
    for (int near = start[0]; near < start[1]; near++) {
        const Place *place = &puzzle->places[by_layer[near]];
        for (int far = start[1]; place->face == face && far < start[2]; far++) {
            if (are_neighbours(place, &puzzle->places[by_layer[far]])) {
                cut.near[count] = by_layer[near];
                cut.far[count++] = by_layer[far];
            }
        }
    }
    for (; count < puzzle->step_count * size; count++) {
        cut.near[count] = puzzle->landing[axis][1][cut.near[count - size]];
        cut.far[count] = puzzle->landing[axis][1][cut.far[count - size]];
    }
    return cut;
}

/* A side's stickers along one face, a byte each. */
static uint64_t strip_of(const State *state, const PlaceId *places, int size)
{
    uint64_t strip = 0;
    for (int i = 0; i < size; i++)
        strip = strip << 8 | state->stickers[places[i]];
    return strip;
}

static int strip_differences(uint64_t a, uint64_t b)
{
    const uint64_t each_byte = 0x0101010101010101;
    /* Colours have three bits, so adding 7 carries into the fourth just where they differ. */
    uint64_t differing = ((a ^ b) + 7 * each_byte) >> 3 & each_byte;
    return (int)(differing * each_byte >> 56);
}

static void count_breaks(const Search *search, const State *state, Breaks *breaks)
{
    int size = search->puzzle->layer_count;
    *breaks = (Breaks){0};
    for (int n = 0; n < search->cut_count; n++) {
        const Cut *cut = &search->cuts[n];
        uint64_t far[CUBE_STEPS];
        for (int side = 0; side < CUBE_STEPS; side++)
            far[side] = strip_of(state, cut->far + side * size, size);
        for (int side = 0; side < CUBE_STEPS; side++) {
            uint64_t near = strip_of(state, cut->near + side * size, size);
            for (int steps = 0; steps < CUBE_STEPS; steps++)
                breaks->at_cut[n][steps] +=
                    strip_differences(near, far[(side + steps) % CUBE_STEPS]);
        }
        breaks->at_depth[cut->depth] += breaks->at_cut[n][0];
    }
}

/* The fewest moves that can be left once cut n has turned. */
static int bound_after(const Search *search, const Breaks *breaks, int n, int steps)
{
    int change = breaks->at_cut[n][steps] - breaks->at_cut[n][0];
    int bound = 0;
    for (int depth = 0; depth < MOST_DEPTHS; depth++)
        bound += search->turns_to_mend[breaks->at_depth[depth] +
                                       (depth == search->cuts[n].depth ? change : 0)];
    return bound;
}

static bool keeps_going(Search *search)
{
    if (--search->effort % CHECK_INTERVAL == 0 && search_cancelled(search->control))
        search->effort = 0;
    return search->effort > 0;
}

/* Turns about one axis are tried in the order of their cuts alone, as they commute. */
static bool descend(Search *search, const State *state, int moves_left, int last_cut)
{
    if (moves_left == 0)
        return true;
    if (!keeps_going(search))
        return false;
    Breaks breaks;
    count_breaks(search, state, &breaks);
    for (int n = 0; n < search->cut_count; n++) {
        const Cut *cut = &search->cuts[n];
        if (n <= last_cut && cut->axis == search->cuts[last_cut].axis)
            continue;
        for (int steps = 1; steps < CUBE_STEPS; steps++) {
            if (bound_after(search, &breaks, n, steps) >= moves_left)
                continue;
            Move move = block_turn(search->puzzle, cut->axis, cut->number, steps);
            State next = *state;
            state_turn(search->puzzle, &next, move);
            search->path[search->length - moves_left] = move;
            if (descend(search, &next, moves_left - 1, n))
                return true;
        }
    }
    return false;
}

static void search_prepare(Search *search)
{
    const Puzzle *puzzle = search->puzzle;
    int pair_count = puzzle->step_count * puzzle->layer_count;
    assert(pair_count > 0);
    for (int axis = 0; axis < puzzle->axis_count; axis++)
        for (int number = 0; number < puzzle->layer_count - 1; number++)
            search->cuts[search->cut_count++] = cut_create(puzzle, axis, number);
    for (int breaks = 0; breaks <= search->cut_count * pair_count; breaks++)
        search->turns_to_mend[breaks] = (uint8_t)((breaks + pair_count - 1) / pair_count);
}

SearchStatus nearby_solve(const Puzzle *puzzle, const State *state, int max_moves, int64_t effort,
                          const SearchControl *control, Alg *solution)
{
    if (state_is_solved(puzzle, state))
        return SEARCH_FOUND;
    Search search = {.puzzle = puzzle, .control = control, .effort = effort};
    search_prepare(&search);
    for (search.length = 1; search.length <= max_moves; search.length++) {
        if (descend(&search, state, search.length, -1)) {
            Alg blocks = {.moves = search.path, .count = (size_t)search.length};
            add_with_slices(puzzle, solution, &blocks, 1);
            return SEARCH_FOUND;
        }
        if (search.effort <= 0 || search.length == MOST_MOVES)
            return SEARCH_CANCELLED;
        search_report(control, search.length, NULL);
    }
    return SEARCH_IMPOSSIBLE;
}
