#include "puzzles/cube/big/trail.h"

#include "base/memory.h"

#include <stdlib.h>

enum { NONE, ENTRIES_PER_MEMBER = 8, MOST_TRIES_PER_LINE = 50 };

/* Lists of arrivals. Link 0 is unused, and ends each list. */
typedef struct {
    Arrival arrival;
    uint32_t next;
} Link;

/* A newer position may push an older one out of its entry, which only costs some time or ways. */
typedef struct {
    uint32_t mark;
    uint32_t others; /* A list. */
} Entry;

typedef struct {
    uint64_t hash;
    Arrival arrival;
} Node;

struct Trail {
    Entry *entries;
    int entry_bits;
    Node *nodes;
    Link *links;
    size_t node_count, node_capacity, link_count, link_capacity;
    uint32_t goals; /* A list. */
};

Trail *trail_create(int width)
{
    Trail *trail = allocate(1, sizeof *trail);
    while (1 << trail->entry_bits < width * ENTRIES_PER_MEMBER)
        trail->entry_bits++;
    trail->entries = allocate((size_t)1 << trail->entry_bits, sizeof(Entry));
    trail->link_count = 1;
    return trail;
}

void trail_free(Trail *trail)
{
    free(trail->entries);
    free(trail->nodes);
    free(trail->links);
    free(trail);
}

static Entry *entry_of(const Trail *trail, uint64_t hash)
{
    return &trail->entries[hash >> (64 - trail->entry_bits)];
}

void trail_prefetch(const Trail *trail, uint64_t hash)
{
    __builtin_prefetch(entry_of(trail, hash));
}

static uint32_t node_mark(uint64_t hash)
{
    return (uint32_t)(hash >> 10);
}

static uint32_t offer_mark(uint64_t hash, Arrival arrival)
{
    return node_mark(hash) + 1 + arrival.length;
}

static void add_link(Trail *trail, uint32_t *list, Arrival arrival)
{
    if (trail->link_count >= trail->link_capacity)
        trail->links =
            reserve(trail->links, &trail->link_capacity, trail->link_count + 1, sizeof(Link));
    trail->links[trail->link_count] = (Link){arrival, *list};
    *list = (uint32_t)trail->link_count++;
}

bool trail_offer(Trail *trail, uint64_t hash, Arrival arrival)
{
    Entry *entry = entry_of(trail, hash);
    if (entry->mark == node_mark(hash) || entry->mark == offer_mark(hash, arrival)) {
        add_link(trail, &entry->others, arrival);
        return false;
    }
    *entry = (Entry){offer_mark(hash, arrival), NONE};
    return true;
}

void trail_add_node(Trail *trail, uint64_t hash, Arrival arrival)
{
    Entry *entry = entry_of(trail, hash);
    *entry =
        (Entry){node_mark(hash), entry->mark == offer_mark(hash, arrival) ? entry->others : NONE};
    if (trail->node_count == trail->node_capacity)
        trail->nodes =
            reserve(trail->nodes, &trail->node_capacity, trail->node_count + 1, sizeof(Node));
    trail->nodes[trail->node_count++] = (Node){hash, arrival};
}

void trail_add_goal(Trail *trail, Arrival arrival)
{
    add_link(trail, &trail->goals, arrival);
}

/* A search backwards from the goal for the lines of one length. */
typedef struct {
    const Trail *trail;
    const TrailRequest *request;
    Move moves[LONGEST_LINE]; /* The last first. */
    BigLines found;
    uint64_t *signatures; /* Of those. */
    int tries_left;
} Retracing;

/* The same for lines that differ only in the order of turns about one axis. */
static uint64_t signature_of(uint32_t start, const Move *moves, int count)
{
    uint64_t signature = start;
    for (int i = 0; i < count; i++) {
        if (i == 0 || moves[i].axis != moves[i - 1].axis)
            signature =
                (signature ^ signature >> 29 ^ (uint64_t)moves[i].axis << 60) * 0x9E3779B97F4A7C15;
        signature += (uint64_t)(moves[i].amount & 3) << 2 * (moves[i].first + moves[i].last);
    }
    return signature;
}

static void keep_line(Retracing *retracing, uint32_t start, int count)
{
    BigLines *found = &retracing->found;
    uint64_t signature = signature_of(start, retracing->moves, count);
    for (int i = 0; i < found->count; i++)
        if (retracing->signatures[i] == signature)
            return;
    retracing->signatures[found->count] = signature;
    BigLine *line = &found->lines[found->count++];
    *line = retracing->request->starts->lines[start];
    line->length += count;
    while (count-- > 0) {
        line->moves[line->count++] = retracing->moves[count];
        state_turn(retracing->request->seven, &line->state, retracing->moves[count]);
    }
}

/* `count` moves follow the arrival, and `length` are to come up to it. */
static void retrace(Retracing *retracing, Arrival arrival, int count, int length)
{
    if (arrival.length > length || retracing->found.count == retracing->request->wanted ||
        retracing->tries_left == 0)
        return;
    if (arrival.move == NO_MOVE) {
        retracing->tries_left--;
        if (arrival.length == length)
            keep_line(retracing, arrival.from, count);
        return;
    }
    retracing->moves[count] = retracing->request->list->moves[arrival.move];
    if (move_to_merge_with(retracing->moves, (size_t)count, retracing->moves[count]) >= 0)
        return;
    const Trail *trail = retracing->trail;
    const Node *node = &trail->nodes[arrival.from];
    retrace(retracing, node->arrival, count + 1, length - 1);
    const Entry *entry = entry_of(trail, node->hash);
    uint32_t link = entry->mark == node_mark(node->hash) ? entry->others : NONE;
    for (; link != NONE; link = trail->links[link].next)
        retrace(retracing, trail->links[link].arrival, count + 1, length - 1);
}

BigLines trail_lines(const Trail *trail, const TrailRequest *request)
{
    Retracing retracing = {.trail = trail,
                           .request = request,
                           .found.lines = allocate((size_t)request->wanted, sizeof(BigLine)),
                           .signatures = allocate((size_t)request->wanted, sizeof(uint64_t))};
    for (int length = request->starts->lines[0].length; length <= request->longest; length++) {
        retracing.tries_left = request->wanted * MOST_TRIES_PER_LINE;
        for (uint32_t link = trail->goals; link != NONE; link = trail->links[link].next)
            retrace(&retracing, trail->links[link].arrival, 0, length);
    }
    free(retracing.signatures);
    return retracing.found;
}
