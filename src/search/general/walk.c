#include "search/general/walk.h"

#include "base/memory.h"

#include <stdlib.h>

enum { VISITS_BETWEEN_LOOKS = 1 << 14, CACHED_WORDS = 1 << 15 };

/* The positions that one move leads to from a common parent. They are all made before any is
 * visited, which gives the memory time to fetch what their visits will ask for. */
typedef struct {
    uint8_t moves[MAX_SET_MOVES];
    Token *tokens;
    ShortKeys *keys;
} Siblings;

struct Walk {
    Pass *pass;
    Arrival *arrival;
    void *context;
    Path path;
    int shared_moves;
    size_t branches, ticket;
    unsigned visits;
    int depth_count;
    Siblings siblings[]; /* By the number of moves made. */
};

Walk *walk_create(Pass *pass, int longest, Arrival *arrival, void *context)
{
    Walk *walk = allocate(1, sizeof *walk + (longest + 1) * sizeof *walk->siblings);
    walk->pass = pass;
    walk->arrival = arrival;
    walk->context = context;
    walk->ticket = pass->next_ticket++;
    walk->depth_count = longest + 1;
    size_t most = (size_t)pass->set->count + 1;
    size_t tokens = most * pass->tracker->size, vectors = most * pass->tracker->vector_count;
    walk->siblings[0].tokens = allocate(tokens * walk->depth_count + 1, sizeof(Token));
    walk->siblings[0].keys = allocate(vectors * walk->depth_count, sizeof(ShortKeys));
    for (int depth = 1; depth <= longest; depth++) {
        walk->siblings[depth].tokens = walk->siblings[depth - 1].tokens + tokens;
        walk->siblings[depth].keys = walk->siblings[depth - 1].keys + vectors;
    }
    return walk;
}

void walk_free(Walk *walk)
{
    free(walk->siblings[0].tokens);
    free(walk->siblings[0].keys);
    free(walk);
}

bool walk_claims(Walk *walk)
{
    if (walk->ticket < walk->branches)
        walk->ticket = walk->pass->next_ticket++;
    return walk->ticket == walk->branches++;
}

/* Lists the moves after which the goal may be just the rest of `left` away. */
static inline int choose_moves(const Pass *pass, const ShortKey *keys, int family, int left,
                               uint8_t *chosen)
{
    const MoveSet *set = pass->set;
    const uint8_t *move = set->followers[family], *end = move + set->follower_count[family];
    int count = 0;
    if (set->highest_cost == 1 && left - 1 <= pass->filters.depth) {
        const Filter filter = pass->filters.within[left - 1];
        for (; move < end; move++) {
            chosen[count] = *move;
            count += filter_may_have(&filter, keys[*move]);
        }
        return count;
    }
    for (; move < end; move++) {
        int rest = left - set->cost[*move];
        chosen[count] = *move;
        count += rest > pass->filters.depth ||
                 (rest >= 0 && filter_may_have(&pass->filters.within[rest], keys[*move]));
    }
    return count;
}

static inline void prefetch_for(const Pass *pass, const ShortKey *keys, int family, int left)
{
    const MoveSet *set = pass->set;
    int depth = pass->filters.depth;
    if (left <= depth || left > depth + set->highest_cost ||
        pass->filters.within[depth].word_count <= CACHED_WORDS)
        return;
    const Filter filter = pass->filters.within[depth];
    const uint8_t *move = set->followers[family], *end = move + set->follower_count[family];
    for (; move < end; move++)
        if (left - set->cost[*move] == depth)
            __builtin_prefetch(filter_word(&filter, keys[*move]));
}

static bool is_cancelled(Walk *walk)
{
    if (++walk->visits % VISITS_BETWEEN_LOOKS == 0 && search_cancelled(walk->pass->control))
        walk->pass->cancelled = true;
    return atomic_load_explicit(&walk->pass->cancelled, memory_order_relaxed);
}

static void arrive(Walk *walk, const Token *tokens, int made)
{
    walk->path.count = made;
    walk->arrival(walk->context, &walk->path, tracker_key(walk->pass->tracker, tokens));
}

/* Tries the `count` moves that were chosen as move number `made`, from 1. */
static void descend(Walk *walk, const Token *from, int made, int count, uint64_t barred, int left)
{
    const Pass *pass = walk->pass;
    const Tracker *tracker = pass->tracker;
    const MoveSet *set = pass->set;
    Siblings *siblings = &walk->siblings[made];
    size_t size = tracker->size, vectors = tracker->vector_count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int move = siblings->moves[i];
        if (!move_set_allows(set, barred, move))
            continue;
        ShortKeys *keys = siblings->keys + kept * vectors;
        tracker_turn_and_look(tracker, from, move, siblings->tokens + kept * size, keys);
        prefetch_for(pass, (const ShortKey *)keys, set->family[move], left - set->cost[move]);
        siblings->moves[kept++] = (uint8_t)move;
    }
    for (int i = 0; i < kept && !is_cancelled(walk); i++) {
        int move = siblings->moves[i], rest = left - set->cost[move];
        const Token *tokens = siblings->tokens + i * size;
        if (made == walk->shared_moves && !walk_claims(walk))
            continue;
        walk->path.moves[made - 1] = (uint8_t)move;
        if (rest == 0) {
            arrive(walk, tokens, made);
            continue;
        }
        int next = choose_moves(pass, (const ShortKey *)(siblings->keys + i * vectors),
                                set->family[move], rest, siblings[1].moves);
        if (next)
            descend(walk, tokens, made + 1, next, move_set_barred(set, barred, move), rest);
    }
}

void walk_from(Walk *walk, const Token *start, int length, int shared_moves)
{
    const Pass *pass = walk->pass;
    if (is_cancelled(walk))
        return;
    if (length == 0) {
        arrive(walk, start, 0);
        return;
    }
    if (length <= pass->filters.depth &&
        !filter_may_have(&pass->filters.within[length],
                         (ShortKey)tracker_key(pass->tracker, start)))
        return;
    Siblings *root = walk->siblings;
    walk->shared_moves = shared_moves;
    tracker_turn_and_look(pass->tracker, start, no_move(pass->set), root->tokens, root->keys);
    int count = choose_moves(pass, (const ShortKey *)root->keys, NO_FAMILY, length, root[1].moves);
    descend(walk, root->tokens, 1, count, 0, length);
}
