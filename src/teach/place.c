#include "teach/place.h"

#include <assert.h>
#include <string.h>

enum { UNREACHABLE = UINT8_MAX };

typedef struct {
    const Puzzle *puzzle;
    const PlaceSearch *search;
    uint8_t distance[MAX_ERRANDS][MAX_PLACES]; /* Of each errand, were it the only one. */
    Move line[MAX_PLACE_DEPTH];
} Walk;

void place_search_send(PlaceSearch *search, PlaceId from, PlaceId to)
{
    assert(search->errand_count < MAX_ERRANDS);
    search->errands[search->errand_count++] = (Errand){from, to};
}

void place_search_allow(const Puzzle *puzzle, PlaceSearch *search, Move layers)
{
    for (int steps = 1; steps < puzzle->step_count; steps++) {
        assert(search->move_count < MAX_PLACE_MOVES);
        int clockwise = layers.amount < 0 ? -steps : steps;
        search->moves[search->move_count++] = move_with_amount(puzzle, layers, clockwise);
    }
}

static void measure_errand(const Walk *walk, const Errand *errand, uint8_t *distance)
{
    PlaceId queue[MAX_PLACES] = {errand->to};
    int count = 1;
    memset(distance, UNREACHABLE, MAX_PLACES);
    distance[errand->to] = 0;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < walk->search->move_count; i++) {
            Move back = move_inverse(walk->search->moves[i]);
            PlaceId before = move_landing(walk->puzzle, back, queue[next]);
            if (distance[before] == UNREACHABLE) {
                distance[before] = (uint8_t)(distance[queue[next]] + 1);
                queue[count++] = before;
            }
        }
    }
}

static bool may_come_next(const Walk *walk, int depth, Move move)
{
    if (depth == 0) {
        const Move *previous = walk->search->previous;
        return !previous || !move_equal(walk->puzzle, move, move_inverse(*previous));
    }
    /* Turns about one axis commute, so one order of them is enough. */
    Move last = walk->line[depth - 1];
    if (move.axis != last.axis)
        return true;
    return move.first > last.first || (move.first == last.first && move.last > last.last);
}

/* False as soon as one errand would be more than `left` moves from its end. */
static bool advance(const Walk *walk, const PlaceId *from, Move move, int left, PlaceId *to)
{
    for (int i = 0; i < walk->search->errand_count; i++) {
        to[i] = move_landing(walk->puzzle, move, from[i]);
        if (walk->distance[i][to[i]] > left)
            return false;
    }
    return true;
}

static bool descend(Walk *walk, const PlaceId *places, int depth, int limit)
{
    if (depth == limit)
        return true;
    for (int i = 0; i < walk->search->move_count; i++) {
        Move move = walk->search->moves[i];
        PlaceId next[MAX_ERRANDS] = {0};
        if (!may_come_next(walk, depth, move) ||
            !advance(walk, places, move, limit - depth - 1, next))
            continue;
        walk->line[depth] = move;
        if (descend(walk, next, depth + 1, limit))
            return true;
    }
    return false;
}

bool place_search_run(const Puzzle *puzzle, const PlaceSearch *search, Alg *found)
{
    assert(search->max_depth <= MAX_PLACE_DEPTH);
    Walk walk = {.puzzle = puzzle, .search = search};
    PlaceId places[MAX_ERRANDS] = {0};
    int least = 0;
    for (int i = 0; i < search->errand_count; i++) {
        measure_errand(&walk, &search->errands[i], walk.distance[i]);
        places[i] = search->errands[i].from;
        if (walk.distance[i][places[i]] > least)
            least = walk.distance[i][places[i]];
    }
    for (int limit = least; limit <= search->max_depth; limit++) {
        if (descend(&walk, places, 0, limit)) {
            for (int i = 0; i < limit; i++)
                alg_add(found, walk.line[i]);
            return true;
        }
    }
    return false;
}
