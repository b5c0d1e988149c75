/* A filter is filled by trying every sequence from the goal. Many sequences lead to the same
 * position, above all near a partial goal, so the first moves are made breadth first and each
 * position is kept once. Those are the "seeds". The last moves, which are nearly all of the work,
 * are made depth first from the furthest seeds and keep nothing. */
#include "search/general/pruning.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BYTES_AN_ENTRY = 2,
    LARGEST_FILTER = 512 << 20, /* That has a bit for every short key. */
    /* A seed takes as long as this many entries, and as much memory besides its tokens. */
    SEED_COST = 100,
    SEED_BYTES = 24,
    SEEDS_SHARE = 8,    /* Of the memory, as a divisor. */
    ROUNDING = 2 << 20, /* Of a filter's size. */
    ENTRIES_FOR_THREADS = 1 << 22,
    KEYS_AT_ONCE = 2048,
};

/* With less room than this for an entry, a filter lets too much through to be worth filling. */
static const double FEWEST_BYTES_AN_ENTRY = 0.75;

/* Work that is done tends to be followed by more: the next length, or the next line of a batch. */
static const double EAGERNESS = 1.5;

typedef struct {
    KeySet keys;
    Token *rows; /* For each, its tokens and then the family of the move that led to it. */
    size_t capacity;
    size_t ends[LONGEST_SEARCH + 1]; /* How many are within each distance. */
    int depth;
} Seeds;

struct Pruning {
    const Target *target;
    const Tracker *tracker;
    const MoveSet *set;
    pthread_mutex_t lock;
    Seeds seeds;
    Leaps *leaps;
    bool tried_leaps;
    Filter filters[LONGEST_SEARCH + 1];
    int depth;
    EffortTable efforts[LONGEST_SEARCH + 1];
    int effort_depth;
    double rounds; /* Walks so far that a further table of efforts could have served. */
    size_t most_seeds, memory_left;
    double spent; /* Positions that searches have looked at since the last filter was added. */
};

static Token *seed_row(const Pruning *pruning, size_t seed)
{
    return pruning->seeds.rows + seed * (pruning->tracker->size + 1);
}

static size_t seeds_nearer_than(const Seeds *seeds, int distance)
{
    return distance > 0 ? seeds->ends[distance - 1] : 0;
}

static void add_seed(Pruning *pruning, const Token *tokens, int family)
{
    Seeds *seeds = &pruning->seeds;
    size_t size = pruning->tracker->size;
    if (!key_set_add(&seeds->keys, tracker_key(pruning->tracker, tokens)))
        return;
    seeds->rows =
        reserve(seeds->rows, &seeds->capacity, seeds->keys.count, (size + 1) * sizeof *tokens);
    Token *row = seed_row(pruning, seeds->keys.count - 1);
    memcpy(row, tokens, size * sizeof *tokens);
    row[size] = (Token)family;
}

static void deepen_seeds(Pruning *pruning)
{
    Seeds *seeds = &pruning->seeds;
    const MoveSet *set = pruning->set;
    int depth = seeds->depth + 1;
    for (int move = 0; move < set->count; move++) {
        int from = depth - set->cost[move];
        for (size_t i = seeds_nearer_than(seeds, from); from >= 0 && i < seeds->ends[from]; i++) {
            const Token *row = seed_row(pruning, i);
            if (row[pruning->tracker->size] == set->family[move])
                continue;
            Token next[MAX_PIECES];
            tracker_turn(pruning->tracker, row, move, next);
            add_seed(pruning, next, set->family[move]);
        }
    }
    seeds->ends[depth] = seeds->keys.count;
    seeds->depth = depth;
}

/* Where moves cost more than one, a way to the goal can leap over the furthest seeds. */
static int nearest_useful_seeds(const Pruning *pruning)
{
    return max_int(pruning->seeds.depth + 1 - pruning->set->highest_cost, 0);
}

/* About how many positions lie beyond the seeds and within a distance, counting repeats. */
static double entries_beyond_seeds(const Pruning *pruning, int distance)
{
    const Seeds *seeds = &pruning->seeds;
    const MoveSet *set = pruning->set;
    double entries = 0;
    for (int move = 0; move < set->count; move++)
        for (int from = nearest_useful_seeds(pruning); from <= seeds->depth; from++) {
            int reached = from + set->cost[move];
            double count = (double)(seeds->ends[from] - seeds_nearer_than(seeds, from));
            for (int more = 0; reached > seeds->depth && reached + more <= distance; more++)
                entries += count * set->continuations[more];
        }
    /* A move does not follow one of its own family. */
    return set->family_count > 1 ? entries * (set->family_count - 1) / set->family_count : entries;
}

/* More seeds leave fewer repeats beyond them. They are added while that costs less than it saves.
 */
static void add_seeds_for(Pruning *pruning, int distance)
{
    enum { ALWAYS_CHEAP = 500 };
    while (pruning->seeds.depth < distance) {
        double next = entries_beyond_seeds(pruning, pruning->seeds.depth + 1);
        if ((next > ALWAYS_CHEAP && next * SEED_COST > entries_beyond_seeds(pruning, distance)) ||
            next + (double)pruning->seeds.keys.count > (double)pruning->most_seeds)
            return;
        deepen_seeds(pruning);
    }
}

/* The work of filling one filter. */
typedef struct {
    const Pruning *pruning;
    Filter *filter;
    int distance, jobs;
    const SearchControl *control;
    atomic_size_t next_seed;
    atomic_bool cancelled;
} Filling;

/* One thread's part of it. */
typedef struct {
    Filling *filling;
    size_t count;
    ShortKey keys[KEYS_AT_ONCE + MOST_LEAPS];
    unsigned flushes;
} Filler;

static void flush(Filler *filler)
{
    enum { FLUSHES_BETWEEN_LOOKS = 128 };
    Filling *filling = filler->filling;
    filter_add(filling->filter, filler->keys, filler->count, filling->jobs > 1);
    filler->count = 0;
    if (++filler->flushes % FLUSHES_BETWEEN_LOOKS == 0 && search_cancelled(filling->control))
        filling->cancelled = true;
}

static void add_leaps(Filler *filler, const Token *tokens, uint64_t barred)
{
    const Pruning *pruning = filler->filling->pruning;
    const Leaps *leaps = pruning->leaps;
    ShortKeys keys[MOST_LEAPS / LANES];
    for (int family = 0; family < pruning->set->family_count; family++) {
        if (barred >> family & 1)
            continue;
        int first = leaps->starts[family][0], end = leaps->starts[family][leaps->length + 1];
        leaps_look(leaps, pruning->tracker, tokens, first, end, keys);
        memcpy(filler->keys + filler->count, (const ShortKey *)keys + first,
               (end - first) * sizeof(ShortKey));
        filler->count += end - first;
    }
}

static void add_moves(Filler *filler, const Token *tokens, uint64_t barred, int left)
{
    const Pruning *pruning = filler->filling->pruning;
    const MoveSet *set = pruning->set;
    ShortKeys keys[MAX_SET_MOVES / LANES];
    tracker_look(pruning->tracker, tokens, keys);
    size_t count = filler->count;
    for (int move = 0, end = set->count; move < end; move++) {
        filler->keys[count] = ((const ShortKey *)keys)[move];
        count += move_set_allows(set, barred, move) & (set->cost[move] <= left);
    }
    filler->count = count;
}

/* Adds all that lies within `left` of a position, by way of a move of `least_cost` or more. */
static void spread(Filler *filler, const Token *tokens, uint64_t barred, int least_cost, int left)
{
    const Pruning *pruning = filler->filling->pruning;
    const MoveSet *set = pruning->set;
    if (filler->count >= KEYS_AT_ONCE)
        flush(filler);
    if (pruning->leaps && left == pruning->leaps->length) {
        add_leaps(filler, tokens, barred);
        return;
    }
    add_moves(filler, tokens, barred, left);
    for (int move = 0; left > 1 && move < set->count && !filler->filling->cancelled; move++) {
        if (set->cost[move] < least_cost || set->cost[move] >= left ||
            !move_set_allows(set, barred, move))
            continue;
        Token next[MAX_PIECES];
        tracker_turn(pruning->tracker, tokens, move, next);
        spread(filler, next, move_set_barred(set, barred, move), 1, left - set->cost[move]);
    }
}

static void fill_from_seeds(void *context, size_t item, int worker)
{
    (void)item;
    (void)worker;
    Filling *filling = context;
    const Pruning *pruning = filling->pruning;
    const Seeds *seeds = &pruning->seeds;
    Filler filler = {.filling = filling};
    int from = 0;
    for (size_t seed; !filling->cancelled && (seed = filling->next_seed++) < seeds->keys.count;) {
        while (seed >= seeds->ends[from])
            from++;
        const Token *row = seed_row(pruning, seed);
        int family = row[pruning->tracker->size];
        spread(&filler, row, family == NO_FAMILY ? 0 : (uint64_t)1 << family,
               seeds->depth + 1 - from, filling->distance - from);
    }
    flush(&filler);
}

static double entries_within(const Pruning *pruning, int distance)
{
    return (double)pruning->seeds.keys.count + entries_beyond_seeds(pruning, distance);
}

/* Their table has some hundreds of entries for each token, and saves part of the time of each
 * position that is looked at. */
static void consider_leaps(Pruning *pruning, double positions)
{
    enum { POSITIONS_A_TOKEN = 500 };
    if (pruning->tried_leaps || positions < POSITIONS_A_TOKEN * pruning->tracker->token_count)
        return;
    pruning->leaps = leaps_create(pruning->tracker, pruning->set);
    pruning->tried_leaps = true;
}

static bool add_filter(Pruning *pruning, const SearchControl *control)
{
    int distance = pruning->depth + 1;
    add_seeds_for(pruning, distance);
    double entries = entries_within(pruning, distance);
    double bytes =
        fmin(entries * BYTES_AN_ENTRY, fmin((double)pruning->memory_left, LARGEST_FILTER));
    Filter *filter = &pruning->filters[distance];
    if (bytes < entries * FEWEST_BYTES_AN_ENTRY || !filter_init(filter, (size_t)bytes))
        return false;
    const Seeds *seeds = &pruning->seeds;
    for (size_t seed = 0; seed < seeds->ends[min_int(distance, seeds->depth)]; seed++) {
        ShortKey key = (ShortKey)seeds->keys.keys[seed];
        filter_add(filter, &key, 1, false);
    }
    consider_leaps(pruning, entries);
    size_t first_seed = seeds_nearer_than(seeds, nearest_useful_seeds(pruning));
    Filling filling = {.pruning = pruning,
                       .filter = filter,
                       .distance = distance,
                       .jobs =
                           control && entries > ENTRIES_FOR_THREADS ? max_int(control->jobs, 1) : 1,
                       .control = control,
                       .next_seed = first_seed};
    if (distance > seeds->depth)
        parallel_for(filling.jobs, filling.jobs, fill_from_seeds, &filling);
    if (filling.cancelled) {
        free(filter->words);
        return false;
    }
    size_t taken = filter->word_count * sizeof *filter->words;
    pruning->memory_left -= taken < pruning->memory_left ? taken : pruning->memory_left;
    pruning->depth = distance;
    return true;
}

/* A sequence from the goal, undone, leads to it with the same effort. A shortest solution does not
 * pass through the goal on its way. */
static void note_efforts(const Pruning *pruning, const Token *tokens, uint64_t barred, int effort,
                         int left)
{
    const MoveSet *set = pruning->set;
    ShortKeys vectors[MAX_SET_MOVES / LANES];
    const ShortKey *keys = (const ShortKey *)vectors;
    tracker_look(pruning->tracker, tokens, vectors);
    for (int move = 0; move < set->count; move++) {
        int sum = effort + set->feel[move].effort, rest = left - set->cost[move];
        if (rest < 0 || !move_set_allows(set, barred, move))
            continue;
        if (rest == 0) {
            uint8_t *least = effort_entry(&pruning->efforts[pruning->effort_depth], keys[move]);
            *least = (uint8_t)min_int(*least, sum);
            continue;
        }
        Token next[MAX_PIECES];
        tracker_turn(pruning->tracker, tokens, move, next);
        if (!target_finish(pruning->target, tracker_key(pruning->tracker, next)))
            note_efforts(pruning, next, move_set_barred(set, barred, move), sum, rest);
    }
}

/* A table saves a little of each round, so only a batch pays for any but the smallest. */
static void consider_efforts(Pruning *pruning)
{
    enum { SEQUENCES_A_ROUND = 100, MOST_SEQUENCES = 1 << 17 };
    size_t goals = pruning->seeds.ends[0];
    if (pruning->target->question->count != 1 || pruning->effort_depth >= pruning->depth)
        return;
    double sequences = (double)goals * pruning->set->sequences[pruning->effort_depth + 1];
    if (sequences > fmin(++pruning->rounds * SEQUENCES_A_ROUND, MOST_SEQUENCES))
        return;
    EffortTable *table = &pruning->efforts[++pruning->effort_depth];
    table->count = (uint32_t)sequences + 1;
    table->least = memset(allocate(table->count, 1), UINT8_MAX, table->count);
    for (size_t goal = 0; goal < goals; goal++)
        note_efforts(pruning, seed_row(pruning, goal), 0, 0, pruning->effort_depth);
}

Pruning *pruning_create(const Target *target)
{
    const Tracker *tracker = &target->tracker;
    const Patterns *goals = &target->patterns;
    size_t memory = target->question->memory;
    Pruning *pruning = allocate(1, sizeof *pruning);
    pruning->target = target;
    pruning->tracker = tracker;
    pruning->set = &target->set;
    pruning->depth = -1;
    /* Half of an array that has just doubled is empty. */
    pruning->most_seeds = memory / SEEDS_SHARE / (2 * (SEED_BYTES + tracker->size * sizeof(Token)));
    pruning->memory_left = memory - memory / SEEDS_SHARE - ROUNDING;
    pthread_mutex_init(&pruning->lock, NULL);
    for (size_t i = 0; i < goals->count; i++) {
        Token tokens[MAX_PIECES];
        tracker_read_goal(tracker, &goals->patterns[i], tokens);
        add_seed(pruning, tokens, NO_FAMILY);
    }
    pruning->seeds.ends[0] = pruning->seeds.keys.count;
    add_filter(pruning, NULL);
    return pruning;
}

void pruning_free(Pruning *pruning)
{
    for (int distance = 0; distance <= pruning->depth; distance++)
        free(pruning->filters[distance].words);
    for (int length = 1; length <= pruning->effort_depth; length++)
        free(pruning->efforts[length].least);
    leaps_free(pruning->leaps);
    key_set_free(&pruning->seeds.keys);
    free(pruning->seeds.rows);
    pthread_mutex_destroy(&pruning->lock);
    free(pruning);
}

/* In positions looked at. Beyond the processor's caches, an entry takes far longer than a look. */
static double cost_of_next_filter(const Pruning *pruning)
{
    enum { CACHED_ENTRIES = 1 << 24, UNCACHED_COST = 3 };
    double entries = entries_within(pruning, pruning->depth + 1);
    return entries > CACHED_ENTRIES ? UNCACHED_COST * entries : entries;
}

Filters pruning_filters(Pruning *pruning)
{
    return pruning_prepare(pruning, &(double){0}, 0, NULL);
}

/* Nobody knows how many lines of a batch are still to come. Buying a filter once going without it
 * has cost as much is never far from the best that could have been done. */
Filters pruning_prepare(Pruning *pruning, const double *work, int length,
                        const SearchControl *control)
{
    pthread_mutex_lock(&pruning->lock);
    while (pruning->depth < length) {
        int depth = max_int(pruning->depth, 0);
        double saving = EAGERNESS * (pruning->spent + work[depth] - work[pruning->depth + 1]);
        if (saving < cost_of_next_filter(pruning) || !add_filter(pruning, control))
            break;
        pruning->spent = 0;
    }
    pruning->spent += work[clamp_int(pruning->depth, 0, length)];
    consider_leaps(pruning, pruning->spent);
    if (length > 0)
        consider_efforts(pruning);
    Filters filters = {pruning->filters, pruning->depth, pruning->leaps, pruning->efforts,
                       pruning->effort_depth};
    pthread_mutex_unlock(&pruning->lock);
    return filters;
}
