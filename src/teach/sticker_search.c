#include "teach/sticker_search.h"

#include <assert.h>
#include <string.h>

enum { UNREACHABLE = UINT8_MAX };

typedef struct {
    const Puzzle *puzzle;
    const StickerSearch *search;
    /* The pruning table: the moves that each goal would need if it were the only one. */
    uint8_t distance[MAX_STICKER_GOALS][MAX_PLACES];
    Move line[MAX_STICKER_SEARCH_DEPTH];
} Searcher;

void sticker_search_add_goal(StickerSearch *search, PlaceId from, PlaceId to)
{
    assert(search->goal_count < MAX_STICKER_GOALS);
    search->goals[search->goal_count++] = (StickerGoal){from, to};
}

void sticker_search_allow(const Puzzle *puzzle, StickerSearch *search, Move layers)
{
    for (int steps = 1; steps < puzzle->step_count; steps++) {
        assert(search->move_count < MAX_STICKER_SEARCH_MOVES);
        int clockwise = layers.amount < 0 ? -steps : steps;
        search->moves[search->move_count++] = move_with_amount(puzzle, layers, clockwise);
    }
}

static void measure_distances(const Searcher *searcher, const StickerGoal *goal, uint8_t *distance)
{
    PlaceId queue[MAX_PLACES] = {goal->to};
    int count = 1;
    memset(distance, UNREACHABLE, MAX_PLACES);
    distance[goal->to] = 0;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < searcher->search->move_count; i++) {
            Move back = move_inverse(searcher->search->moves[i]);
            PlaceId before = move_landing(searcher->puzzle, back, queue[next]);
            if (distance[before] == UNREACHABLE) {
                distance[before] = (uint8_t)(distance[queue[next]] + 1);
                queue[count++] = before;
            }
        }
    }
}

static bool may_come_next(const Searcher *searcher, int depth, Move move)
{
    if (depth == 0) {
        const Move *previous = searcher->search->previous;
        return !previous || !move_equal(searcher->puzzle, move, move_inverse(*previous));
    }
    /* Turns about one axis commute, so one order of them is enough. */
    Move last = searcher->line[depth - 1];
    if (move.axis != last.axis)
        return true;
    return move.first > last.first || (move.first == last.first && move.last > last.last);
}

/* False as soon as one sticker would be more than `left` moves from its goal. */
static bool advance(const Searcher *searcher, const PlaceId *from, Move move, int left, PlaceId *to)
{
    for (int i = 0; i < searcher->search->goal_count; i++) {
        to[i] = move_landing(searcher->puzzle, move, from[i]);
        if (searcher->distance[i][to[i]] > left)
            return false;
    }
    return true;
}

static bool descend(Searcher *searcher, const PlaceId *places, int depth, int limit)
{
    if (depth == limit)
        return true;
    for (int i = 0; i < searcher->search->move_count; i++) {
        Move move = searcher->search->moves[i];
        PlaceId next[MAX_STICKER_GOALS] = {0};
        if (!may_come_next(searcher, depth, move) ||
            !advance(searcher, places, move, limit - depth - 1, next))
            continue;
        searcher->line[depth] = move;
        if (descend(searcher, next, depth + 1, limit))
            return true;
    }
    return false;
}

bool sticker_search_run(const Puzzle *puzzle, const StickerSearch *search, Alg *found)
{
    assert(search->max_depth <= MAX_STICKER_SEARCH_DEPTH);
    Searcher searcher = {.puzzle = puzzle, .search = search};
    PlaceId places[MAX_STICKER_GOALS] = {0};
    int least = 0;
    for (int i = 0; i < search->goal_count; i++) {
        measure_distances(&searcher, &search->goals[i], searcher.distance[i]);
        places[i] = search->goals[i].from;
        if (searcher.distance[i][places[i]] > least)
            least = searcher.distance[i][places[i]];
    }
    for (int limit = least; limit <= search->max_depth; limit++) {
        if (descend(&searcher, places, 0, limit)) {
            for (int i = 0; i < limit; i++)
                alg_add(found, searcher.line[i]);
            return true;
        }
    }
    return false;
}
