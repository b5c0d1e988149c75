#include "puzzles/cube/big/beam.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/big/estimator.h"

#include <stdlib.h>
#include <string.h>

enum {
    COSTS = 4096,
    NO_MOVE = MOST_MOVES,
    SEEN_BITS = 19,
    CANCEL_INTERVAL = 1024,
};

/* How a position was reached: by a move from an earlier step, or with NO_MOVE as that start. */
typedef struct {
    uint32_t from;
    uint8_t move;
} Step;

/* A position that may get a place in the beam. */
typedef struct {
    Step step;
    uint16_t cost;
    uint16_t choice;
} Offer;

typedef struct {
    const BeamRequest *request;
    const BigLines *starts;
    Estimator *estimator;
    Reading *readings; /* By start and feature. */
    int length;        /* Of the lines that are on offer. */

    uint32_t *words, *next_words; /* By place and feature. */
    size_t place_count;
    Step *steps; /* Those of the beam's places are the last. */
    size_t step_count, step_capacity;
    uint32_t *seen; /* Hashes. A newer one may push out an older, which only costs time. */

    Offer *offers, *sorted;
    size_t offer_count, offer_capacity, sorted_capacity;
    uint32_t counts[COSTS]; /* Of offers, by cost. */
    uint32_t limit;         /* An offer has to cost less than this, */
    size_t within_limit;    /* as so many do. */

    uint32_t lowest_cost; /* So far, */
    int length_at_lowest; /* and when it was reached. */
    BigLines found;
} Beam;

static void keep_line(Beam *beam, Step step)
{
    if (beam->found.count == beam->request->stage->wanted)
        return;
    Move moves[LONGEST_LINE];
    int count = 0;
    for (; step.move != NO_MOVE; step = beam->steps[step.from])
        moves[count++] = beam->estimator->list.moves[step.move];
    BigLine *line = &beam->found.lines[beam->found.count];
    *line = beam->starts->lines[step.from];
    while (count-- > 0) {
        line->moves[line->length++] = moves[count];
        state_turn(beam->request->seven, &line->state, moves[count]);
    }
    for (const BigLine *other = beam->found.lines; other < line; other++)
        if (state_equal(&other->state, &line->state))
            return;
    beam->found.count++;
}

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

static uint64_t hash_with(uint64_t hash, uint32_t word)
{
    return (hash ^ hash >> 32 ^ word) * 0x9E3779B97F4A7C15;
}

static uint32_t *seen_entry(const Beam *beam, uint64_t hash)
{
    return &beam->seen[hash >> (64 - SEEN_BITS)];
}

static uint32_t accepted_mark(uint64_t hash)
{
    return (uint32_t)(hash >> 12);
}

/* False where the position has been in the beam, or is on offer already. */
static bool is_new(Beam *beam, const Batch *batch, int position)
{
    uint64_t hash = 0;
    for (int i = 0; i < beam->estimator->feature_count; i++)
        hash = hash_with(hash, batch->words[i][position]);
    uint32_t *seen = seen_entry(beam, hash);
    uint32_t offered_mark = accepted_mark(hash) + 1 + (uint32_t)beam->length;
    if (*seen == accepted_mark(hash) || *seen == offered_mark)
        return false;
    *seen = offered_mark;
    return true;
}

/* The batch is of a start's choices, or else of the moves after a step. */
static void offer_batch(Beam *beam, Batch *batch, uint32_t from, const uint16_t *choices,
                        uint64_t allowed)
{
    estimator_cost(beam->estimator, batch);
    uint64_t cheap = 0;
    for (int i = 0; i < batch->count; i++)
        cheap |= (uint64_t)(batch->costs[i] < beam->limit) << i;
    for (cheap &= allowed; cheap; cheap &= cheap - 1) {
        int i = __builtin_ctzll(cheap);
        uint32_t cost = batch->costs[i];
        Step step = {from, choices ? NO_MOVE : (uint8_t)i};
        if (cost == 0)
            keep_line(beam, step);
        else if (cost < beam->limit && is_new(beam, batch, i))
            add_offer(beam, (Offer){step, (uint16_t)cost, choices ? choices[i] : 0});
    }
}

static bool is_choice(ChoiceKind kind, unsigned choice)
{
    int edges = __builtin_popcount(choice);
    return kind == CHOOSE_FLIPS ? edges % 2 == 0 : edges == (kind == CHOOSE_FOUR ? BELT_EDGES : 0);
}

static void offer_start(Beam *beam, int start)
{
    const Estimator *estimator = beam->estimator;
    Reading *readings = &beam->readings[(size_t)start * estimator->feature_count];
    for (int i = 0; i < estimator->feature_count; i++)
        readings[i] = feature_read(&estimator->readers[i], &beam->starts->lines[start].state);
    ChoiceKind kind = beam->request->stage->phase->choice;
    unsigned end = kind == NO_CHOICE ? 1 : 1 << EDGES;
    Batch batch = {0};
    uint16_t choices[MOST_MOVES];
    for (unsigned choice = 0; choice < end; choice++) {
        if (is_choice(kind, choice)) {
            for (int i = 0; i < estimator->feature_count; i++)
                batch.words[i][batch.count] = reading_word(&readings[i], choice);
            choices[batch.count++] = (uint16_t)choice;
        }
        if (batch.count == MOST_MOVES || choice == end - 1) {
            offer_batch(beam, &batch, (uint32_t)start, choices, UINT64_MAX);
            batch.count = 0;
        }
    }
}

/* False where it is cancelled. */
static bool offer_moves(Beam *beam)
{
    const Estimator *estimator = beam->estimator;
    const MoveList *list = &estimator->list;
    uint64_t may_follow[NO_MOVE + 1] = {[NO_MOVE] = UINT64_MAX};
    for (int move = 0; move < list->count; move++) {
        for (int next = 0; next < list->count; next++)
            may_follow[move] |= (uint64_t)!move_same_layers(list->moves[move], list->moves[next])
                                << next;
    }
    Batch batch = {.count = list->count};
    for (size_t place = 0; place < beam->place_count; place++) {
        if (place % CANCEL_INTERVAL == 0 && search_cancelled(beam->request->control))
            return false;
        const uint32_t *words = &beam->words[place * estimator->feature_count];
        for (int i = 0; i < estimator->feature_count; i++)
            feature_turn(estimator->moves[i], words[i], list->count, batch.words[i]);
        size_t from = beam->step_count - beam->place_count + place;
        offer_batch(beam, &batch, (uint32_t)from, NULL, may_follow[beam->steps[from].move]);
    }
    return true;
}

/* Puts the cheapest offers first, and returns how many there are. */
static size_t sort_offers(Beam *beam)
{
    uint32_t last = beam->limit, total = 0;
    for (uint32_t cost = 0; cost <= last; cost++) {
        uint32_t count = beam->counts[cost];
        beam->counts[cost] = total;
        total += count;
    }
    beam->sorted = reserve(beam->sorted, &beam->sorted_capacity, total + 1, sizeof(Offer));
    for (size_t i = 0; i < beam->offer_count; i++)
        if (beam->offers[i].cost <= last)
            beam->sorted[beam->counts[beam->offers[i].cost]++] = beam->offers[i];
    return total;
}

static void accept(Beam *beam, Offer offer, size_t place)
{
    const Estimator *estimator = beam->estimator;
    size_t features = (size_t)estimator->feature_count, from = offer.step.from;
    size_t old_place = from - (beam->step_count - beam->place_count);
    uint64_t hash = 0;
    for (size_t i = 0; i < features; i++) {
        uint32_t word =
            offer.step.move == NO_MOVE
                ? reading_word(&beam->readings[from * features + i], offer.choice)
                : feature_turn_once(estimator->moves[i], beam->words[old_place * features + i],
                                    offer.step.move);
        beam->next_words[place * features + i] = word;
        hash = hash_with(hash, word);
    }
    *seen_entry(beam, hash) = accepted_mark(hash);
    beam->steps[beam->step_count + place] = offer.step;
}

static void accept_offers(Beam *beam)
{
    size_t offered = sort_offers(beam), width = (size_t)beam->request->width, count = 0;
    beam->steps =
        reserve(beam->steps, &beam->step_capacity, beam->step_count + width, sizeof(Step));
    for (; count < offered && count < width; count++)
        accept(beam, beam->sorted[count], count);
    uint32_t *spare = beam->words;
    beam->words = beam->next_words;
    beam->next_words = spare;
    beam->place_count = count;
    beam->step_count += count;
}

static bool wants_more(const Beam *beam)
{
    const BigLines *found = &beam->found;
    int last = found->count > 0 ? found->lines[0].length + beam->request->stage->extra
                                : beam->length_at_lowest + beam->request->stage->patience;
    return found->count < beam->request->stage->wanted &&
           beam->length <= min_int(last, LONGEST_LINE);
}

/* A start joins the beam when the lines in it have grown as long as its own. */
static void run(Beam *beam)
{
    int start = 0;
    for (beam->length = beam->starts->lines[0].length; wants_more(beam); beam->length++) {
        memset(beam->counts, 0, sizeof beam->counts);
        beam->offer_count = beam->within_limit = 0;
        beam->limit = COSTS - 1;
        if (!offer_moves(beam)) {
            beam->found.count = 0;
            return;
        }
        while (start < beam->starts->count && beam->starts->lines[start].length == beam->length)
            offer_start(beam, start++);
        accept_offers(beam);
        if (beam->place_count > 0 && beam->sorted[0].cost < beam->lowest_cost) {
            beam->lowest_cost = beam->sorted[0].cost;
            beam->length_at_lowest = beam->length;
        }
    }
}

BigLines beam_search(const BeamRequest *request, const BigLines *starts)
{
    Estimator *estimator = estimator_create(request->seven, request->stage, request->size);
    size_t features = (size_t)estimator->feature_count, width = (size_t)request->width;
    Beam beam = {
        .request = request,
        .starts = starts,
        .lowest_cost = COSTS,
        .length_at_lowest = starts->lines[0].length,
        .estimator = estimator,
        .readings = allocate((size_t)starts->count * features, sizeof(Reading)),
        .words = allocate(width * features, sizeof(uint32_t)),
        .next_words = allocate(width * features, sizeof(uint32_t)),
        .steps = allocate(1, sizeof(Step)),
        .seen = allocate(1 << SEEN_BITS, sizeof(uint32_t)),
        .found.lines = allocate((size_t)request->stage->wanted, sizeof(BigLine)),
    };
    run(&beam);
    free(beam.readings);
    free(beam.words);
    free(beam.next_words);
    free(beam.steps);
    free(beam.seen);
    free(beam.offers);
    free(beam.sorted);
    estimator_free(estimator);
    return beam.found;
}
