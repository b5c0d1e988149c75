#include "search/general/walk.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

enum {
    VISITS_BETWEEN_LOOKS = 1 << 12, /* At whether the search is cancelled. */
    CACHED_WORDS = 1 << 15,  /* A filter this small stays in the cache, and needs no prefetching. */
    DISTANT_WORDS = 1 << 20, /* In one this large, nearly every read waits for memory. */
};

/* The positions that one move leads to from a common parent. They are all made before any is
 * visited, which gives the memory time to fetch what their visits will ask for. */
typedef struct {
    uint8_t moves[MAX_SET_MOVES];
    Token *tokens;
    ShortKeys *keys;
    const ShortKey *own_keys; /* By move, from their parent's `keys`; NULL after a leap. */
} Siblings;

struct Walk {
    Pass *pass;
    Arrival *arrival;
    void *context;
    Path path;
    int efforts[LONGEST_SEARCH + 1]; /* Of its first moves, without any regrips. */
    int shared_moves;
    size_t branches, ticket;
    unsigned visits;
    Siblings siblings[]; /* By the number of moves made. */
};

Walk *walk_create(Pass *pass, int longest, Arrival *arrival, void *context)
{
    size_t most = (size_t)pass->target->set.count + 1, depths = (size_t)longest + 1;
    size_t tokens = most * pass->target->tracker.size,
           vectors = most * pass->target->tracker.next.row_length;
    /* Its room is one block and is not cleared, or it would take longer than an easy search. */
    size_t each = sizeof(Siblings) + vectors * sizeof(ShortKeys) + tokens * sizeof(Token);
    Walk *walk = reserve(NULL, &(size_t){0}, sizeof *walk + depths * each, 1);
    *walk =
        (Walk){.pass = pass, .arrival = arrival, .context = context, .ticket = pass->next_ticket++};
    ShortKeys *keys = (ShortKeys *)(walk->siblings + depths);
    for (size_t depth = 0; depth < depths; depth++) {
        walk->siblings[depth].keys = keys + depth * vectors;
        walk->siblings[depth].tokens = (Token *)(keys + depths * vectors) + depth * tokens;
    }
    return walk;
}

void walk_free(Walk *walk)
{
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
    const MoveSet *set = &pass->target->set;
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
    const MoveSet *set = &pass->target->set;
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
    Grip grip = {0};
    for (int i = 0; i < made; i++)
        grip_turn(&grip, walk->pass->target->set.feel[walk->path.moves[i]]);
    walk->path.count = made;
    walk->path.effort = grip.effort;
    if (grip.effort <= walk->pass->most_effort)
        walk->arrival(walk->context, &walk->path,
                      tracker_key(&walk->pass->target->tracker, tokens));
}

static void step(Walk *walk, int made, int move)
{
    walk->path.moves[made - 1] = (uint8_t)move;
    walk->efforts[made] = walk->efforts[made - 1] + walk->pass->target->set.feel[move].effort;
}

/* Whether this as move number `made`, with `rest` to follow, makes a solution less pleasant than
 * any that is wanted. The first moves are spared, as every thread has to meet the same branches. */
static inline bool is_too_hard(const Walk *walk, int made, int move, int rest)
{
    const Pass *pass = walk->pass;
    const ShortKey *keys = walk->siblings[made].own_keys;
    int effort = walk->efforts[made - 1] + pass->target->set.feel[move].effort;
    if (rest <= pass->filters.effort_depth && rest > 0 && keys)
        effort += *effort_entry(&pass->filters.efforts[rest], keys[move]);
    return effort > atomic_load_explicit(&pass->most_effort, memory_order_relaxed) &&
           made > walk->shared_moves;
}

/* Where the moves make only a few positions, nearly every long sequence passes through the goal. */
static bool must_stop(const Pass *pass, const Token *tokens)
{
    return pass->stops_at_goal &&
           target_finish(pass->target, tracker_key(&pass->target->tracker, tokens));
}

static void descend(Walk *walk, const Token *from, int made, int count, uint64_t barred, int left);

/* Makes all but the last of a leap's moves, and goes on from there. */
static void follow_leap(Walk *walk, const Token *from, int made, uint64_t barred, int left,
                        const Leap *leap)
{
    const Target *target = walk->pass->target;
    Token tokens[MAX_PIECES];
    for (int i = 0; i + 1 < leap->count; i++, from = tokens) {
        int move = leap->moves[i];
        if (!move_set_allows(&target->set, barred, move))
            return;
        tracker_turn(&target->tracker, from, move, tokens);
        barred = move_set_barred(&target->set, barred, move);
        left -= target->set.cost[move];
        step(walk, ++made, move);
    }
    walk->siblings[made + 1].moves[0] = leap->moves[leap->count - 1];
    walk->siblings[made + 1].own_keys = NULL;
    descend(walk, from, made + 1, 1, barred, left);
}

static int sift_keys(Filter filter, const ShortKey *keys, int first, int end, uint16_t *passed)
{
    int count = 0;
    for (int i = first; i < end; i++)
        if (__builtin_expect(filter_may_have(&filter, keys[i]), 0))
            passed[count++] = (uint16_t)i;
    return count;
}

/* A very large filter lets more through, and what the next one has to say is far off in memory.
 * Asking for that ahead, for all that got through, turns many waits into one. */
static void prefetch_beyond(const Pass *pass, const Token *from, const Leap *leap, int left)
{
    const Target *target = pass->target;
    int rest = left - leap->cost - 1;
    if (rest < 0 || pass->filters.within[rest].word_count < DISTANT_WORDS)
        return;
    Token tokens[MAX_PIECES];
    for (int i = 0; i < leap->count; i++, from = tokens)
        tracker_turn(&target->tracker, from, leap->moves[i], tokens);
    ShortKeys keys[MAX_SET_MOVES / LANES];
    tracker_look(&target->tracker, from, keys);
    int family = target->set.family[leap->moves[leap->count - 1]];
    for (int i = 0; i < target->set.follower_count[family]; i++)
        __builtin_prefetch(filter_word(&pass->filters.within[rest],
                                       ((const ShortKey *)keys)[target->set.followers[family][i]]));
}

/* For a position that is one leap beyond the deepest filter. */
static void leap_from(Walk *walk, const Token *tokens, int made, uint64_t barred, int left)
{
    const Target *target = walk->pass->target;
    const Leaps *leaps = walk->pass->filters.leaps;
    const Filter *within = walk->pass->filters.within, deepest = within[left - leaps->length];
    int last_cost = min_int(leaps->length + target->set.highest_cost - 1, left), count = 0;
    ShortKeys vectors[MOST_LEAPS / LANES];
    const ShortKey *keys = (const ShortKey *)vectors;
    uint16_t passed[MOST_LEAPS]; // cppcheck-suppress unassignedVariable
    for (int family = 0; family < target->set.family_count; family++) {
        const uint16_t *starts = leaps->starts[family];
        if (barred >> family & 1)
            continue;
        leaps_look(leaps, &target->tracker, tokens, starts[leaps->length], starts[last_cost + 1],
                   vectors);
        if (deepest.word_count > CACHED_WORDS)
            for (int i = starts[leaps->length]; i < starts[leaps->length + 1]; i++)
                __builtin_prefetch(filter_word(&deepest, keys[i]));
    }
    for (int family = 0; family < target->set.family_count; family++)
        for (int cost = leaps->length; cost <= last_cost && !(barred >> family & 1); cost++)
            count += sift_keys(within[left - cost], keys, leaps->starts[family][cost],
                               leaps->starts[family][cost + 1], passed + count);
    for (int i = 0; i < count; i++)
        prefetch_beyond(walk->pass, tokens, &leaps->items[passed[i]], left);
    for (int i = 0; i < count; i++)
        follow_leap(walk, tokens, made, barred, left, &leaps->items[passed[i]]);
}

static bool is_time_to_leap(const Pass *pass, int left)
{
    return pass->filters.leaps && left == pass->filters.depth + pass->filters.leaps->length;
}

/* Tries the `count` moves that were chosen as move number `made`, from 1. */
static void descend(Walk *walk, const Token *from, int made, int count, uint64_t barred, int left)
{
    const Pass *pass = walk->pass;
    const Tracker *tracker = &pass->target->tracker;
    const MoveSet *set = &pass->target->set;
    Siblings *siblings = &walk->siblings[made];
    size_t size = tracker->size, vectors = tracker->next.row_length;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int move = siblings->moves[i], rest = left - set->cost[move];
        if (!move_set_allows(set, barred, move) || is_too_hard(walk, made, move, rest))
            continue;
        tracker_turn(tracker, from, move, siblings->tokens + kept * size);
        if (rest > 0 && must_stop(pass, siblings->tokens + kept * size))
            continue;
        if (rest > 0 && !is_time_to_leap(pass, rest)) {
            ShortKeys *keys = siblings->keys + kept * vectors;
            tracker_look(tracker, siblings->tokens + kept * size, keys);
            prefetch_for(pass, (const ShortKey *)keys, set->family[move], rest);
        }
        siblings->moves[kept++] = (uint8_t)move;
    }
    for (int i = 0; i < kept && !is_cancelled(walk); i++) {
        int move = siblings->moves[i], rest = left - set->cost[move];
        const Token *tokens = siblings->tokens + i * size;
        if ((made == walk->shared_moves && !walk_claims(walk)) ||
            is_too_hard(walk, made, move, rest))
            continue;
        step(walk, made, move);
        if (rest == 0) {
            arrive(walk, tokens, made);
        } else if (is_time_to_leap(pass, rest)) {
            leap_from(walk, tokens, made, move_set_barred(set, barred, move), rest);
        } else {
            siblings[1].own_keys = (const ShortKey *)(siblings->keys + i * vectors);
            int next = choose_moves(pass, siblings[1].own_keys, set->family[move], rest,
                                    siblings[1].moves);
            if (next)
                descend(walk, tokens, made + 1, next, move_set_barred(set, barred, move), rest);
        }
    }
}

void walk_from(Walk *walk, const Token *start, int length, int shared_moves)
{
    const Pass *pass = walk->pass;
    const Tracker *tracker = &pass->target->tracker;
    if (is_cancelled(walk) ||
        (length <= pass->filters.depth &&
         !filter_may_have(&pass->filters.within[length], (ShortKey)tracker_key(tracker, start))))
        return;
    walk->shared_moves = shared_moves;
    Siblings *root = walk->siblings;
    if (length == 0) {
        arrive(walk, start, 0);
    } else if (is_time_to_leap(pass, length)) {
        leap_from(walk, start, 0, 0, length);
    } else {
        tracker_look(tracker, start, root->keys);
        root[1].own_keys = (const ShortKey *)root->keys;
        int count = choose_moves(pass, root[1].own_keys, NO_FAMILY, length, root[1].moves);
        descend(walk, start, 1, count, 0, length);
    }
}
