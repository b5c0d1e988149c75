#include "puzzles/cube/big/beam.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/big/estimator.h"
#include "puzzles/cube/big/trail.h"

#include <stdlib.h>
#include <string.h>

enum {
    COSTS = 8192,
    CANCEL_INTERVAL = 1024,
    PREFETCH_DISTANCE = 16,
    MEMBERS_AT_THE_END = 2000,
    LONGEST_USEFUL_LINE = LONGEST_LINE - 20, /* The rest is room for rotations. */
};

/* A position that may become a member of the beam. */
typedef struct {
    uint64_t hash;
    Arrival arrival;
    uint16_t cost, choice;
} Offer;

typedef struct {
    const BeamRequest *request;
    const BigLines *starts;
    Estimator *estimator;
    Trail *trail;
    FeatureReading *readings; /* By start and feature. */
    int length;               /* Of the lines that are on offer. */
    int last_length;          /* The search ends after it. */
    bool arrived;
    uint32_t lowest_cost; /* So far. */

    uint32_t *words, *next_words; /* By member and feature. */
    uint8_t *last_moves;          /* By member. */
    uint32_t member_count, first_node;

    Offer waiting[PREFETCH_DISTANCE + MOST_MOVES]; /* While the trail's entries are fetched. */
    int waiting_count;
    Offer *offers, *sorted;
    size_t offer_count, offer_capacity, sorted_capacity;
    uint32_t counts[COSTS]; /* Of offers, by cost. */
    uint32_t limit;         /* An offer has to cost less than this, */
    size_t within_limit;    /* as so many do. */
} Beam;

/* Lowers the limit as far as leaves enough offers. */
static void add_offer(Beam *beam, Offer offer)
{
    if (beam->offer_count == beam->offer_capacity)
        beam->offers =
            reserve(beam->offers, &beam->offer_capacity, beam->offer_count + 1, sizeof offer);
    beam->offers[beam->offer_count++] = offer;
    beam->counts[offer.cost]++;
    beam->within_limit++;
    while (beam->within_limit > (size_t)beam->request->width)
        beam->within_limit -= beam->counts[--beam->limit];
}

static void add_waiting_offers(Beam *beam)
{
    for (const Offer *offer = beam->waiting; offer < beam->waiting + beam->waiting_count; offer++)
        if (offer->cost < beam->limit && trail_offer(beam->trail, offer->hash, offer->arrival))
            add_offer(beam, *offer);
    beam->waiting_count = 0;
}

/* The search goes on for one more move, which gives the next phase many more lines. */
static void add_goal(Beam *beam, Arrival arrival)
{
    trail_add_goal(beam->trail, arrival);
    if (!beam->arrived)
        beam->last_length = beam->length + 1;
    beam->arrived = true;
}

static uint64_t hash_of(const Batch *batch, int feature_count, int position)
{
    uint64_t hash = 0;
    for (int i = 0; i < feature_count; i++)
        hash = (hash ^ hash >> 32 ^ batch->words[i][position]) * 0x9E3779B97F4A7C15;
    return hash;
}

/* The batch is of a start's choices, or else of the moves from a node. */
static void offer_batch(Beam *beam, Batch *batch, uint32_t from, const uint16_t *choices,
                        uint64_t allowed)
{
    estimator_cost(beam->estimator, batch);
    if (beam->waiting_count >= PREFETCH_DISTANCE)
        add_waiting_offers(beam);
    uint64_t cheap = 0;
    for (int i = 0; i < batch->count; i++)
        cheap |= (uint64_t)(batch->costs[i] < beam->limit) << i;
    for (cheap &= allowed; cheap; cheap &= cheap - 1) {
        int i = __builtin_ctzll(cheap);
        Arrival arrival = {from, choices ? NO_MOVE : (uint8_t)i, (uint8_t)beam->length};
        if (batch->costs[i] == 0) {
            add_goal(beam, arrival);
            continue;
        }
        uint64_t hash = hash_of(batch, beam->estimator->feature_count, i);
        trail_prefetch(beam->trail, hash);
        beam->waiting[beam->waiting_count++] =
            (Offer){hash, arrival, (uint16_t)batch->costs[i], choices ? choices[i] : 0};
    }
}

static void offer_start(Beam *beam, int start)
{
    const Estimator *estimator = beam->estimator;
    FeatureReading *readings = &beam->readings[(size_t)start * estimator->feature_count];
    for (int i = 0; i < estimator->feature_count; i++)
        readings[i] = feature_read(&estimator->readers[i], &beam->starts->lines[start].state);
    Batch batch = {0};
    for (int first = 0; first < estimator->choice_count; first += MOST_MOVES) {
        const uint16_t *choices = estimator->choices + first;
        batch.count = min_int(MOST_MOVES, estimator->choice_count - first);
        for (int i = 0; i < estimator->feature_count; i++)
            for (int n = 0; n < batch.count; n++)
                batch.words[i][n] = reading_word(&readings[i], choices[n]);
        estimator_fetch(estimator, &batch);
        offer_batch(beam, &batch, (uint32_t)start, choices, UINT64_MAX);
    }
}

static void turn_member(const Beam *beam, size_t member, Batch *batch)
{
    const Estimator *estimator = beam->estimator;
    const uint32_t *words = &beam->words[member * estimator->feature_count];
    for (int i = 0; i < estimator->feature_count; i++)
        feature_turn(estimator->moves[i], words[i], batch->count, batch->words[i]);
    estimator_fetch(estimator, batch);
}

/* Once the goal is reached, only the cheapest are near enough to reach it too. */
static uint32_t useful_members(const Beam *beam)
{
    return beam->arrived && beam->member_count > MEMBERS_AT_THE_END ? MEMBERS_AT_THE_END
                                                                    : beam->member_count;
}

/* False where it is cancelled. */
static bool offer_moves(Beam *beam)
{
    const MoveList *list = &beam->estimator->list;
    uint64_t may_follow[NO_MOVE + 1] = {[NO_MOVE] = UINT64_MAX};
    for (int move = 0; move < list->count; move++)
        for (int next = 0; next < list->count; next++)
            if (!move_same_layers(list->moves[move], list->moves[next]))
                may_follow[move] |= 1ULL << next;
    /* One member's table entries are fetched while the member before is dealt with. */
    Batch batches[2] = {{.count = list->count}, {.count = list->count}};
    for (uint32_t member = 0; member <= useful_members(beam); member++) {
        if (member % CANCEL_INTERVAL == 0 && search_cancelled(beam->request->control))
            return false;
        if (member < beam->member_count)
            turn_member(beam, member, &batches[member % 2]);
        if (member > 0)
            offer_batch(beam, &batches[(member - 1) % 2], beam->first_node + member - 1, NULL,
                        may_follow[beam->last_moves[member - 1]]);
    }
    return true;
}

/* Puts the cheapest offers first, and returns how many there are. */
static uint32_t sort_offers(Beam *beam)
{
    uint32_t total = 0;
    for (uint32_t cost = 0; cost <= beam->limit; cost++) {
        uint32_t count = beam->counts[cost];
        beam->counts[cost] = total;
        total += count;
    }
    beam->sorted = reserve(beam->sorted, &beam->sorted_capacity, total + 1, sizeof(Offer));
    for (size_t i = 0; i < beam->offer_count; i++)
        if (beam->offers[i].cost <= beam->limit)
            beam->sorted[beam->counts[beam->offers[i].cost]++] = beam->offers[i];
    return total;
}

static void admit(Beam *beam, Offer offer, size_t member)
{
    const Estimator *estimator = beam->estimator;
    size_t features = (size_t)estimator->feature_count, from = offer.arrival.from;
    uint32_t *words = &beam->next_words[member * features];
    for (size_t i = 0; i < features; i++) {
        if (offer.arrival.move == NO_MOVE)
            words[i] = reading_word(&beam->readings[from * features + i], offer.choice);
        else
            words[i] = feature_turn_once(estimator->moves[i],
                                         beam->words[(from - beam->first_node) * features + i],
                                         offer.arrival.move);
    }
    beam->last_moves[member] = offer.arrival.move;
    trail_add_node(beam->trail, offer.hash, offer.arrival);
}

static void accept_offers(Beam *beam)
{
    uint32_t count = (uint32_t)min_int((int)sort_offers(beam), beam->request->width);
    for (size_t member = 0; member < count; member++) {
        if (member + PREFETCH_DISTANCE < count)
            trail_prefetch(beam->trail, beam->sorted[member + PREFETCH_DISTANCE].hash);
        admit(beam, beam->sorted[member], member);
    }
    uint32_t *spare = beam->words;
    beam->words = beam->next_words;
    beam->next_words = spare;
    beam->first_node += beam->member_count;
    beam->member_count = count;

    if (!beam->arrived && count > 0 && beam->sorted[0].cost < beam->lowest_cost) {
        beam->lowest_cost = beam->sorted[0].cost;
        beam->last_length = min_int(beam->length + beam->request->patience, LONGEST_USEFUL_LINE);
    }
}

/* A start joins the beam when the lines in it have grown as long as its own. False where it is
 * cancelled. */
static bool run(Beam *beam)
{
    int start = 0;
    beam->last_length = beam->starts->lines[0].length;
    for (beam->length = beam->last_length; beam->length <= beam->last_length; beam->length++) {
        memset(beam->counts, 0, sizeof beam->counts);
        beam->offer_count = beam->within_limit = 0;
        /* At the last length, only the goal is of use. */
        beam->limit = beam->arrived && beam->length == beam->last_length ? 1 : COSTS - 1;
        if (!offer_moves(beam))
            return false;
        for (; start < beam->starts->count && beam->starts->lines[start].length == beam->length;
             start++) {
            if (search_cancelled(beam->request->control))
                return false;
            offer_start(beam, start);
        }
        add_waiting_offers(beam);
        accept_offers(beam);
    }
    return true;
}

BigLines beam_search(const BeamRequest *request, const BigLines *starts)
{
    Estimator *estimator = estimator_create(request->seven, request->stage, request->size);
    size_t features = (size_t)estimator->feature_count, width = (size_t)request->width;
    Beam beam = {
        .request = request,
        .starts = starts,
        .estimator = estimator,
        .trail = trail_create(request->width),
        .readings = allocate((size_t)starts->count * features, sizeof(FeatureReading)),
        .lowest_cost = COSTS,
        .words = allocate(width * features, sizeof(uint32_t)),
        .next_words = allocate(width * features, sizeof(uint32_t)),
        .last_moves = allocate(width, 1),
    };
    BigLines found = {0};
    if (run(&beam))
        found =
            trail_lines(beam.trail, &(TrailRequest){request->seven, &estimator->list, starts,
                                                    request->stage->wanted, beam.last_length + 1});
    free(beam.readings);
    free(beam.words);
    free(beam.next_words);
    free(beam.last_moves);
    free(beam.offers);
    free(beam.sorted);
    trail_free(beam.trail);
    estimator_free(estimator);
    return found;
}
