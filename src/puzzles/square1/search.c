/* Two-phase search: see tables.h. Each way through phase 1, shortest first, is finished by IDA* in
 * phase 2 where that beats the best so far. Run to its end, this tries every solution. */
#include "puzzles/square1/search.h"

#include "base/number.h"
#include "puzzles/square1/tables.h"

extern const Sq1Tables square1_tables;
static const Sq1Tables *const tables = &square1_tables;

enum {
    USUAL_EFFORT = 100000,
    LONGEST = 2 * SQ1_MOST_SLASHES - 1,
    /* Trying more ways through phase 1 is quicker than a deeper search of phase 2. */
    QUICK_PHASE_2 = 5,
};

typedef struct {
    int max_moves; /* It falls with each solution. */
    int most_phase_2_slashes;
    /* Shorter solutions are sought until the first is spent, and any at all until the second is. */
    int64_t least_effort, most_effort;
    int64_t effort;
    Sq1Moves line, best;
    bool found;
} Search;

static bool is_spent(const Search *search)
{
    return search->effort > (search->found ? search->least_effort : search->most_effort);
}

/* The most slashes that a solution can have. Between each two there is a turn, and before the first
 * one too, unless the line starts without. */
static int most_slashes(const Search *search, int depth)
{
    bool starts_with_turn = depth > 0 && !sq1_turn_is_none(search->line.turns[0]);
    return (search->max_moves + 1 - starts_with_turn) / 2;
}

/* Whether to try a turn and a slash at this depth, with at least `slashes` to come.
 * `ends` says that it is known to be one of the last two.
 *
 * A further (6,6) before a slash only exchanges the two layers, which any later slash can do as
 * well. So it is left to the last two, which between them can also spare the final turn. */
static bool try_turn(Search *search, int depth, Sq1Turn turn, int slashes, bool ends)
{
    search->line.turns[depth] = turn;
    int left = most_slashes(search, depth + 1) - depth;
    return slashes <= left && (turn.bottom < SQ1_HALF || left <= 2 || ends) &&
           (depth == 0 || !sq1_turn_is_none(turn));
}

static Sq1Turn turn_from(Sq1Turn offset, int top, int bottom)
{
    return (Sq1Turn){(uint8_t)((top + SQ1_SLOTS - offset.top) % SQ1_SLOTS),
                     (uint8_t)((bottom + SQ1_SLOTS - offset.bottom) % SQ1_SLOTS)};
}

static void finish(Search *search, Sq1Square square, Sq1Turn offset, int depth)
{
    if (square.corners != square.edges || square.corners >= SQ1_QUARTER_TURNS)
        return;
    int top = 3 * (4 - square.corners / 4), bottom = 3 * (4 - square.corners % 4);
    search->line.turns[depth] = turn_from(offset, top, bottom + 1);
    search->line.slashes = depth;
    int length = sq1_length(&search->line);
    if (length > search->max_moves)
        return;
    search->found = true;
    search->best = search->line;
    search->max_moves = length - 1;
}

/* Corners and edges are alike in phase 2, so one table serves with their roles exchanged. */
static bool may_be_solved(Sq1Square square, int slashes)
{
    Sq1Square exchanged = {sq1_quarter_turn(square.edges, 1, 1), square.corners};
    return sq1_square_distance(tables, square, slashes % 2) <= slashes &&
           sq1_square_distance(tables, exchanged, slashes % 2) <= slashes;
}

/* `offset` is how far the layers really are turned from `square`. */
static void phase_2(Search *search, Sq1Square square, Sq1Turn offset, int depth, int slashes_left)
{
    if (slashes_left == 0)
        finish(search, square, offset, depth);
    if (slashes_left == 0 || is_spent(search))
        return;
    search->effort += 2 * SQ1_QUARTER_TURNS;
    for (int quarters = 0; quarters < SQ1_QUARTER_TURNS; quarters++) {
        int top = quarters / 4, bottom = quarters % 4;
        Sq1Square turned = {sq1_quarter_turn(square.corners, top, bottom),
                            sq1_quarter_turn(square.edges, top, bottom)};
        for (uint8_t edge_first = 0; edge_first < 2; edge_first++) {
            Sq1Turn turn = turn_from(offset, 3 * top + edge_first, 3 * bottom + edge_first);
            if (!try_turn(search, depth, turn, slashes_left, slashes_left <= 2))
                continue;
            Sq1Square next = sq1_square_slash(tables, turned, edge_first);
            if (may_be_solved(next, slashes_left - 1))
                phase_2(search, next, (Sq1Turn){edge_first, edge_first}, depth + 1,
                        slashes_left - 1);
        }
    }
}

/* `ahead` is a turn that `state` has had, but the line has not. */
static void start_phase_2(Search *search, Sq1State state, Sq1Turn ahead, int depth)
{
    search->effort += SQ1_PIECES;
    Sq1Square square = sq1_square(tables, state);
    Sq1Turn offset = sq1_square_offset(state);
    offset = turn_from(ahead, offset.top, offset.bottom);
    /* Each slash flips the middle layer, so their number is known to be odd or even. */
    for (int slashes = state.flipped;
         slashes <= min_int(most_slashes(search, depth) - depth, search->most_phase_2_slashes);
         slashes += 2)
        if (may_be_solved(square, slashes))
            phase_2(search, square, offset, depth, slashes);
}

static void phase_1(Search *search, Sq1State state, int shape, Sq1Turn ahead, int depth,
                    int slashes_left)
{
    const Sq1ShapeMoves *all = tables->shape_moves;
    if (slashes_left == 0) {
        start_phase_2(search, state, ahead, depth);
        return;
    }
    /* A last slash from square layers to square layers belongs to phase 2. */
    if (slashes_left == 1 && all[shape].distance == 0)
        return;
    for (int top = 0; top < SQ1_SLOTS && !is_spent(search);
         top += all[shape].steps[SQ1_TOP], shape = all[shape].turned[SQ1_TOP])
        for (int bottom = 0, at = shape; bottom < SQ1_SLOTS;
             bottom += all[at].steps[SQ1_BOTTOM], at = all[at].turned[SQ1_BOTTOM]) {
            search->effort++;
            if (all[at].slashed_distance >= slashes_left)
                continue;
            Sq1Turn turn = turn_from((Sq1Turn){0}, top + ahead.top, bottom + ahead.bottom);
            if (try_turn(search, depth, turn, slashes_left, false))
                phase_1(search,
                        sq1_slash(sq1_turn(state, (Sq1Turn){(uint8_t)top, (uint8_t)bottom})),
                        all[at].slashed, (Sq1Turn){0}, depth + 1, slashes_left - 1);
        }
}

static uint8_t steps_to_allow_slash(Sq1Layer layer)
{
    uint8_t steps = 0;
    while (sq1_blocks_slash(sq1_turn_layer(layer, steps)))
        steps++;
    return steps;
}

static void run(Search *search, Sq1State state)
{
    Sq1Turn ahead = {steps_to_allow_slash(state.layers[SQ1_TOP]),
                     steps_to_allow_slash(state.layers[SQ1_BOTTOM])};
    state = sq1_turn(state, ahead);
    int shape = sq1_shape_coordinate(tables, state);
    for (int slashes = tables->shape_moves[shape].distance;
         slashes <= most_slashes(search, 0) && !is_spent(search); slashes++)
        phase_1(search, state, shape, ahead, 0, slashes);
}

bool sq1_find_short(Sq1State state, int max_moves, int64_t effort, Sq1Moves *solution)
{
    Search search = {min_int(max_moves, LONGEST), QUICK_PHASE_2, USUAL_EFFORT,
                     .most_effort = effort};
    run(&search, state);
    if (search.found)
        *solution = search.best;
    return search.found;
}

bool sq1_find_shortest(Sq1State state, int max_moves, int64_t effort, Sq1Moves *solution,
                       int *ruled_out)
{
    Search search = {.most_phase_2_slashes = SQ1_MOST_SLASHES, .most_effort = effort};
    for (*ruled_out = -1; *ruled_out < min_int(max_moves, LONGEST); ++*ruled_out) {
        search.max_moves = *ruled_out + 1;
        run(&search, state);
        if (search.found)
            *solution = search.best;
        if (search.found || is_spent(&search))
            break;
    }
    return search.found;
}

Sq1Moves sq1_solve(Sq1State state)
{
    Sq1Moves solution = {0};
    int ruled_out;
    if (!sq1_find_shortest(state, SQ1_NEAR_MOVES, INT64_MAX, &solution, &ruled_out))
        sq1_find_short(state, LONGEST, INT64_MAX, &solution);
    return solution;
}

Sq1Moves sq1_scramble(Random *random)
{
    for (;;) {
        uint8_t corners[] = {0, 1, 2, 3, 4, 5, 6, 7}, edges[] = {0, 1, 2, 3, 4, 5, 6, 7};
        random_shuffle(random, corners, SQ1_CORNERS);
        random_shuffle(random, edges, SQ1_CORNERS);
        Sq1State state =
            sq1_fill_shape(tables->shapes[random_below(random, SQ1_SHAPES)], corners, edges);
        state.flipped = random_below(random, 2);
        Sq1Moves solution = sq1_solve(state);
        if (sq1_length(&solution) > SQ1_NEAR_MOVES)
            return sq1_inverse(&solution);
    }
}
