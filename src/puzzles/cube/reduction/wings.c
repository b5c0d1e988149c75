#include "puzzles/cube/reduction/wings.h"

#include "base/memory.h"
#include "puzzles/cube/geometry.h"

#include <stdlib.h>

enum { CYCLE_COUNT = RING_SIZE * RING_SIZE * RING_SIZE };

/* For judging a cycle of three wings. Matching one wing is worth more than keeping all three on
 * their own edges. */
enum { WORTH_MATCHED = 4, WORTH_ON_OWN_EDGE = 1 };

int innermost_ring(const Puzzle *puzzle)
{
    return (puzzle->layer_count - 2) / 2;
}

static PlaceId toward_middle(const Puzzle *puzzle, PlaceId place)
{
    const Place *at = &puzzle->places[place];
    int last = puzzle->layer_count - 1;
    if (at->row == 0 || at->row == last)
        return puzzle_place(puzzle, at->face, at->row,
                            at->column + (2 * at->column < last ? 1 : -1));
    return puzzle_place(puzzle, at->face, at->row + (2 * at->row < last ? 1 : -1), at->column);
}

Ring ring_of(const Puzzle *puzzle, int layer)
{
    Ring ring = {.puzzle = puzzle, .layer = layer};
    int orbit = puzzle->places[puzzle_place(puzzle, FACE_F, layer, 0)].orbit;
    uint8_t count = 0;
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        if (puzzle->places[place].orbit != orbit)
            continue;
        const PlaceId *places = puzzle_piece_at(puzzle, place)->places;
        PlaceId both[2] = {place, places[places[0] == place]};
        for (int side = 0; side < 2; side++) {
            ring.wings[count][side] = both[side];
            ring.neighbours[count][side] = toward_middle(puzzle, both[side]);
            ring.position_of[both[side]] = count;
        }
        count++;
    }
    return ring;
}

uint8_t ring_position(const Ring *ring, int face, int row, int column)
{
    return ring->position_of[puzzle_place(ring->puzzle, face, row, column)];
}

uint8_t ring_mate(const Ring *ring, int position)
{
    const Place *at = &ring->puzzle->places[ring->wings[position][0]];
    int last = ring->puzzle->layer_count - 1;
    if (at->row == 0 || at->row == last)
        return ring_position(ring, at->face, at->row, last - at->column);
    return ring_position(ring, at->face, last - at->row, at->column);
}

bool wing_fits(const Ring *ring, const State *state, int from, int to)
{
    return state->stickers[ring->wings[from][0]] == state->stickers[ring->neighbours[to][0]] &&
           state->stickers[ring->wings[from][1]] == state->stickers[ring->neighbours[to][1]];
}

int ring_unmatched_edges(const Ring *ring, const State *state)
{
    int positions = 0;
    for (int position = 0; position < RING_SIZE; position++) {
        int mate = ring_mate(ring, position);
        positions +=
            !wing_fits(ring, state, position, position) || !wing_fits(ring, state, mate, mate);
    }
    return positions / 2;
}

bool ring_unfinished(const Puzzle *puzzle, const State *state, Ring *ring)
{
    for (int layer = innermost_ring(puzzle); layer >= 1; layer--) {
        *ring = ring_of(puzzle, layer);
        if (ring_unmatched_edges(ring, state) > 0)
            return true;
    }
    return false;
}

static int ring_worth(const Ring *ring, const State *state)
{
    int worth = 0;
    for (int position = 0; position < RING_SIZE; position++) {
        if (wing_fits(ring, state, position, position))
            worth += WORTH_MATCHED;
        else if (wing_fits(ring, state, position, ring_mate(ring, position)))
            worth += WORTH_ON_OWN_EDGE;
    }
    return worth;
}

bool cycle_helps(const Ring *ring, const State *state, WingCycle cycle)
{
    const uint8_t path[] = {cycle.from, cycle.to, cycle.spare, cycle.from};
    State after = *state;
    for (int i = 0; i < 3; i++)
        for (int side = 0; side < 2; side++)
            after.stickers[ring->wings[path[i + 1]][side]] =
                state->stickers[ring->wings[path[i]][side]];
    return ring_worth(ring, &after) > ring_worth(ring, state);
}

/* Finds a setup by searching backwards, breadth first, from the places where a sequence wants three
 * wings. */
typedef struct {
    Move turns[OUTER_TURNS];
    uint8_t source[OUTER_TURNS][RING_SIZE]; /* The position that each turn carries to each. */
    struct {
        WingCycle cycle;
        uint8_t turn; /* Leads to the parent. */
        uint16_t parent;
    } nodes[CYCLE_COUNT];
    int count;
    bool seen[RING_SIZE][RING_SIZE][RING_SIZE];
} SetupSearch;

static void list_turns(const Ring *ring, SetupSearch *search)
{
    /* The handiest come first, so that they win a tie. */
    static const int faces[] = {FACE_U, FACE_R, FACE_L, FACE_F, FACE_D, FACE_B};
    static const int steps[] = {1, -1, 2};
    for (int i = 0; i < OUTER_TURNS; i++) {
        Move turn = move_of_face(ring->puzzle, faces[i / 3], 0, 0, steps[i % 3]);
        search->turns[i] = turn;
        for (int position = 0; position < RING_SIZE; position++) {
            PlaceId landing = move_landing(ring->puzzle, turn, ring->wings[position][0]);
            search->source[i][ring->position_of[landing]] = (uint8_t)position;
        }
    }
}

static bool *seen_flag(SetupSearch *search, WingCycle cycle)
{
    return &search->seen[cycle.from][cycle.to][cycle.spare];
}

static void visit(SetupSearch *search, WingCycle cycle, int turn, int parent)
{
    *seen_flag(search, cycle) = true;
    search->nodes[search->count].cycle = cycle;
    search->nodes[search->count].turn = (uint8_t)turn;
    search->nodes[search->count++].parent = (uint16_t)parent;
}

/* The node of a cycle that passes the test, or -1. */
static int search_outward(SetupSearch *search, const Ring *ring, const State *state,
                          const SetupGoal *goal)
{
    for (int node = 0; node < search->count; node++) {
        WingCycle later = search->nodes[node].cycle;
        for (int turn = 0; turn < OUTER_TURNS; turn++) {
            const uint8_t *source = search->source[turn];
            WingCycle cycle = {source[later.from], source[later.to], source[later.spare]};
            if (*seen_flag(search, cycle))
                continue;
            bool passes = goal->test(ring, state, cycle);
            if (passes && goal->previous && move_same_layers(*goal->previous, search->turns[turn]))
                continue;
            visit(search, cycle, turn, node);
            if (passes)
                return search->count - 1;
        }
    }
    return -1;
}

int ring_find_setup(const Ring *ring, const State *state, const SetupGoal *goal, Alg *setup)
{
    for (int half = 0; half < HALVES; half++)
        if (goal->test(ring, state, goal->starts[half]))
            return half;
    SetupSearch *search = allocate(1, sizeof *search);
    list_turns(ring, search);
    for (int half = 0; half < HALVES; half++)
        visit(search, goal->starts[half], 0, 0);
    int node = search_outward(search, ring, state, goal);
    for (; node >= HALVES; node = search->nodes[node].parent)
        alg_add(setup, search->turns[search->nodes[node].turn]);
    free(search);
    return node;
}
