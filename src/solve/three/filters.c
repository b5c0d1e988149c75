/* The filters hold a tiny share of all positions, so they are filled by listing those positions,
 * one of each symmetric family, outwards from the goal. */
#include "solve/three/filling.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

/* About 16 bits a key, where that is affordable; the deepest have 3 and 10. */
static const uint32_t domino_words[DOMINO_REACH + 1] = {64,   64,    64,     128,   512,
                                                        4096, 32768, 200000, 520000};
static const uint32_t finish_words[FINISH_REACH + 1] = {64,   64,   64,    64,    256,
                                                        1024, 4096, 16384, 65536, 300000};

enum { SEEN_BITS = 21 }; /* Room for twice the families that either phase lists. */

typedef struct {
    ThreeTables *tables;
    bool finishing;
    const uint16_t *ties;
    const Filter *filters;
    int reach;
    uint64_t *seen; /* A hash table of each listed family's lowest hash. */
    Cube *cubes;
    size_t count, capacity;
} Ball;

/* Where the corners are symmetric, the cubes of a family have more than one key. */
static int family_hashes(const Ball *ball, Cube cube, uint64_t *hashes)
{
    const ThreeTables *tables = ball->tables;
    uint32_t value = ball->finishing ? cube_corner_order(tables, cube) : cube_twists(tables, cube);
    int count = 0;
    for (uint32_t ties = ball->ties[value]; ties; ties &= ties - 1) {
        uint32_t symmetry = (uint32_t)__builtin_ctz(ties);
        hashes[count++] =
            key_hash(ball->finishing
                         ? finish_key_through(tables, cube, symmetry)
                         : domino_key_through(
                               tables, cube, tables->twists_reduced[value] / SYMMETRIES, symmetry));
    }
    return count;
}

/* False where the family was marked before. No key hashes to 0, which means an empty place. */
static bool mark_seen(Ball *ball, const uint64_t *hashes, int count)
{
    uint64_t lowest = UINT64_MAX;
    for (int i = 0; i < count; i++)
        lowest = hashes[i] < lowest ? hashes[i] : lowest;
    uint64_t place = key_hash(lowest) >> (64 - SEEN_BITS);
    for (; ball->seen[place]; place = (place + 1) & first_slots(SEEN_BITS))
        if (ball->seen[place] == lowest)
            return false;
    ball->seen[place] = lowest;
    return true;
}

static void visit(Ball *ball, Cube cube, int depth)
{
    uint64_t hashes[SYMMETRIES];
    int count = family_hashes(ball, cube, hashes);
    if (depth < ball->reach) {
        if (!mark_seen(ball, hashes, count))
            return;
        ball->cubes = reserve(ball->cubes, &ball->capacity, ball->count + 1, sizeof cube);
        ball->cubes[ball->count++] = cube;
    }
    for (; depth <= ball->reach; depth++)
        for (int i = 0; i < count; i++)
            ball->tables->words[filter_word(ball->filters[depth], hashes[i])] |=
                filter_bits(hashes[i]);
}

static void fill_ball(Ball ball)
{
    uint32_t turns = ball.finishing ? DOMINO_TURNS : ALL_TURNS;
    const Cube *effects = ball.tables->turns[DIRECT][0];
    ball.seen = allocate(1 << SEEN_BITS, sizeof *ball.seen);
    visit(&ball, ball.tables->solved, 0);
    size_t next = 0;
    for (int depth = 1; depth <= ball.reach; depth++)
        for (size_t end = ball.count; next < end; next++)
            for (uint32_t rest = turns; rest; rest &= rest - 1)
                visit(&ball, cube_then(ball.cubes[next], effects[__builtin_ctz(rest)]), depth);
    free(ball.seen);
    free(ball.cubes);
}

/* Returns the first word after them. */
static uint32_t lay_out(Filter *filters, const uint32_t *word_counts, int reach, uint32_t word)
{
    for (int depth = 0; depth <= reach; depth++) {
        filters[depth] = (Filter){word, word_counts[depth]};
        word += word_counts[depth];
    }
    assert(word <= FILTER_WORDS);
    return word;
}

void three_filters_fill(ThreeTables *tables, const uint16_t *twist_ties, const uint16_t *order_ties)
{
    uint32_t word = lay_out(tables->domino, domino_words, DOMINO_REACH, 0);
    lay_out(tables->finish, finish_words, FINISH_REACH, word);
    fill_ball((Ball){tables, false, twist_ties, tables->domino, .reach = DOMINO_REACH});
    fill_ball((Ball){tables, true, order_ties, tables->finish, .reach = FINISH_REACH});
}
