/* The Schreier-Sims method, in its randomised form. It keeps a chain with a link for each label.
 * A link lists everywhere that its label can be while all earlier labels are at home, each with a
 * way back that leaves those at home. A pattern can reach the goal just where it can be brought
 * home link by link ("sifted").
 *
 * A link follows the whole set of places that its label has, rather than a single place. That keeps
 * the answer exact where pieces look alike. */
#include "search/general/reach.h"

#include "base/memory.h"
#include "base/random.h"
#include "search/key_set.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* While the chain lacks anything, at most half of all positions sift through it. So the chance
     * of stopping too soon, and then refusing a goal in error, is about one in 2 to this power. */
    SIFTS_IN_A_ROW = 48,
    SPARE_MIXERS = 8,
    MIXES_EACH = 12,
};

typedef struct {
    Permutation forth, back;
} Generator;

/* How a set of places was first reached: from which other, by which generator. */
typedef struct {
    uint32_t parent, generator;
} Step;

typedef struct {
    int label, size;
    const PlaceId *home;
    Generator *generators;
    size_t generator_count, generator_capacity;
    KeySet known; /* The sets, numbered in the order in which they were found. */
    Step *steps;
    PlaceId *sets;
    size_t step_capacity, set_capacity;
} Link;

struct Reach {
    const Puzzle *puzzle;
    uint64_t place_keys[MAX_PLACES];
    PlaceId homes[MAX_PLACES]; /* Link after link. */
    int home_count;
    int link_count;
    Link links[MAX_PIECES];
};

/* Where a rearrangement takes some places, and a key that does not depend on their order. */
static uint64_t carry(const Reach *reach, const Permutation *by, const PlaceId *from, int count,
                      PlaceId *to)
{
    uint64_t key = 0;
    for (int i = 0; i < count; i++) {
        to[i] = by->landing[from[i]];
        key += reach->place_keys[to[i]];
    }
    return key;
}

static void link_note(Link *link, uint64_t key, const PlaceId *set, Step step)
{
    size_t number = link->known.count, size = link->size * sizeof *set;
    if (!key_set_add(&link->known, key))
        return;
    link->steps = reserve(link->steps, &link->step_capacity, number + 1, sizeof step);
    link->sets = reserve(link->sets, &link->set_capacity, number + 1, size);
    link->steps[number] = step;
    memcpy(link->sets + number * link->size, set, size);
}

/* The sets that were known need only the new generator. Those that it leads to need them all. */
static void link_extend(const Reach *reach, Link *link, const Permutation *generator)
{
    size_t newest = link->generator_count++, old_sets = link->known.count;
    link->generators =
        reserve(link->generators, &link->generator_capacity, newest + 1, sizeof *link->generators);
    link->generators[newest] =
        (Generator){*generator, permutation_inverse(reach->puzzle, generator)};
    for (size_t from = 0; from < link->known.count; from++)
        for (size_t by = from < old_sets ? newest : 0; by <= newest; by++) {
            PlaceId set[MAX_PLACES];
            uint64_t key = carry(reach, &link->generators[by].forth, link->sets + from * link->size,
                                 link->size, set);
            link_note(link, key, set, (Step){(uint32_t)from, (uint32_t)by});
        }
}

static void follow_with(PlaceId *places, int count, const Permutation *next)
{
    for (int i = 0; i < count; i++)
        places[i] = next->landing[places[i]];
}

/* Brings a link's label home from `set`, and takes `count` places along. False where it cannot. */
static bool bring_home(const Reach *reach, const Link *link, const PlaceId *set, PlaceId *places,
                       int count)
{
    uint64_t key = 0;
    for (int i = 0; i < link->size; i++)
        key += reach->place_keys[set[i]];
    int64_t at = key_set_find(&link->known, key);
    for (; at > 0; at = link->steps[at].parent)
        follow_with(places, count, &link->generators[link->steps[at].generator].back);
    return at == 0;
}

/* Returns the first link that cannot bring its label home, or the number of links. */
static int sift(const Reach *reach, Permutation *position)
{
    for (int i = 0; i < reach->link_count; i++) {
        const Link *link = &reach->links[i];
        PlaceId set[MAX_PLACES];
        carry(reach, position, link->home, link->size, set);
        if (!bring_home(reach, link, set, position->landing, reach->puzzle->place_count))
            return i;
    }
    return reach->link_count;
}

static void add_link(Reach *reach, const Pattern *goal, int label)
{
    Link *link = &reach->links[reach->link_count++];
    *link = (Link){.label = label, .home = reach->homes + reach->home_count};
    uint64_t key = 0;
    for (PlaceId place = 0; place < reach->puzzle->place_count; place++)
        if (goal->stickers[place] == label) {
            reach->homes[reach->home_count + link->size++] = place;
            key += reach->place_keys[place];
        }
    reach->home_count += link->size;
    link_note(link, key, link->home, (Step){0});
}

/* Small sets come first, as each one that is at home leaves the larger ones fewer places to be. */
static void add_links(Reach *reach, const Pattern *goal)
{
    const Puzzle *puzzle = reach->puzzle;
    enum { KINDS = PIECE_TIP + 1 };
    int ranks[UINT8_MAX + 1] = {0}; /* By label: KINDS for each sticker, plus its pieces' kind. */
    for (int place = 0; place < puzzle->place_count; place++) {
        int *rank = &ranks[goal->stickers[place]];
        *rank = (*rank ? *rank : (int)puzzle_piece_at(puzzle, place)->kind) + KINDS;
    }
    for (;;) {
        int next = 0;
        for (int label = 1; label <= UINT8_MAX; label++)
            if (ranks[label] && (!next || ranks[label] < ranks[next]))
                next = label;
        if (!next)
            return;
        ranks[next] = 0;
        add_link(reach, goal, next);
    }
}

/* Draws positions by "product replacement": a pool of them, which are multiplied together at
 * random. That mixes far sooner than random turning does. */
typedef struct {
    Permutation *pool, drawn;
    uint32_t count;
    Random *random;
} Mixer;

static void mix(const Puzzle *puzzle, Mixer *mixer)
{
    uint32_t one = random_below(mixer->random, mixer->count);
    uint32_t other = random_below(mixer->random, mixer->count - 1);
    other += other >= one;
    follow_with(mixer->pool[one].landing, puzzle->place_count, &mixer->pool[other]);
    follow_with(mixer->drawn.landing, puzzle->place_count, &mixer->pool[one]);
}

static void complete_chain(Reach *reach, const Alg *moves, Random *random)
{
    if (moves->count == 0)
        return;
    const Puzzle *puzzle = reach->puzzle;
    Mixer mixer = {.drawn = permutation_identity(puzzle),
                   .count = (uint32_t)moves->count + SPARE_MIXERS,
                   .random = random};
    mixer.pool = allocate(mixer.count, sizeof *mixer.pool);
    for (uint32_t i = 0; i < mixer.count; i++) {
        mixer.pool[i] = mixer.drawn;
        permutation_precede(puzzle, &mixer.pool[i], moves->moves[i % moves->count]);
    }
    for (uint32_t i = 0; i < MIXES_EACH * mixer.count; i++)
        mix(puzzle, &mixer);
    for (int in_a_row = 0; in_a_row < SIFTS_IN_A_ROW;) {
        for (int i = 0; i < SPARE_MIXERS / 2; i++)
            mix(puzzle, &mixer);
        Permutation position = mixer.drawn;
        in_a_row++;
        for (int stuck; (stuck = sift(reach, &position)) < reach->link_count; in_a_row = 0)
            link_extend(reach, &reach->links[stuck], &position);
    }
    free(mixer.pool);
}

Reach *reach_create(const Puzzle *puzzle, const Alg *moves, const Pattern *goal)
{
    Reach *reach = allocate(1, sizeof *reach);
    reach->puzzle = puzzle;
    Random random = random_seeded(1);
    for (int place = 0; place < puzzle->place_count; place++)
        reach->place_keys[place] = random_next(&random);
    add_links(reach, goal);
    complete_chain(reach, moves, &random);
    return reach;
}

void reach_free(Reach *reach)
{
    for (Link *link = reach->links; link < reach->links + reach->link_count; link++) {
        key_set_free(&link->known);
        free(link->generators);
        free(link->steps);
        free(link->sets);
    }
    free(reach);
}

/* Only the labels of later links are carried along, which is far less work than a whole sift. */
int reach_obstacle(const Reach *reach, const Pattern *pattern)
{
    PlaceId places[MAX_PLACES] = {0};   /* In the order of their homes. */
    uint16_t next[UINT8_MAX + 1] = {0}; /* By label, where in that list its next place goes. */
    for (int i = 0; i < reach->link_count; i++)
        next[reach->links[i].label] = (uint16_t)(reach->links[i].home - reach->homes);
    for (PlaceId place = 0; place < reach->puzzle->place_count; place++)
        if (pattern->stickers[place])
            places[next[pattern->stickers[place]]++] = place;
    int done = 0;
    for (const Link *link = reach->links; link < reach->links + reach->link_count; link++) {
        const PlaceId *set = places + done;
        done += link->size;
        if (!bring_home(reach, link, set, places + done, reach->home_count - done))
            return link->label;
    }
    return 0;
}

static void spread(const Puzzle *puzzle, const Alg *moves, PlaceId *orbits, PlaceId place,
                   PlaceId orbit)
{
    if (orbits[place] != MAX_PLACES)
        return;
    orbits[place] = orbit;
    for (size_t i = 0; i < moves->count; i++)
        spread(puzzle, moves, orbits, move_landing(puzzle, moves->moves[i], place), orbit);
}

void reach_orbits(const Puzzle *puzzle, const Alg *moves, PlaceId orbits[MAX_PLACES])
{
    for (int place = 0; place < MAX_PLACES; place++)
        orbits[place] = MAX_PLACES;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        spread(puzzle, moves, orbits, place, place);
}
