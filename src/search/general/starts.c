#include "search/general/starts.h"

#include "base/memory.h"
#include "base/random.h"
#include "model/pieces.h"
#include "search/general/refusal.h"

#include <string.h>

typedef struct {
    const Target *target;
    const Scrambled *scrambled;
    Permutation position;
    Starts *starts;
} Lister;

static Start start_of(const Lister *lister, int holding, int colouring, Move auf)
{
    const Puzzle *puzzle = lister->target->puzzle;
    Start start = {.holding = holding, .colouring = colouring, .auf = auf};
    const PlaceId *held = lister->target->holdings[holding].landing;
    const PlaceId *coloured = lister->target->holdings[colouring].landing;
    const PlaceId *landing = lister->position.landing;
    for (int home = 0, count = puzzle->place_count; home < count; home++)
        start.position.landing[coloured[home]] =
            auf.amount ? move_landing(puzzle, auf, held[landing[home]]) : held[landing[home]];
    const Tracker *tracker = &lister->target->tracker;
    Token tokens[MAX_PIECES];
    if (tracker_read(tracker, &start.position, tokens))
        start.key = tracker_key(tracker, tokens);
    return start;
}

/* Fixed centres say where each colour belongs. Without any, only the scramble's rotations do. */
static int natural_colouring(const Lister *lister, int holding)
{
    const Puzzle *puzzle = lister->target->puzzle;
    if (puzzle->has_anchors) {
        State held = *lister->scrambled->state;
        state_hold(puzzle, &held, holding);
        return state_holding(puzzle, &held);
    }
    const Alg *scramble = lister->scrambled->scramble;
    int colouring = 0;
    for (size_t i = 0; scramble && i < scramble->count; i++)
        if (move_is_rotation(puzzle, scramble->moves[i]))
            colouring = holding_after(puzzle, colouring, scramble->moves[i]);
    return colouring;
}

/* Where it takes moves on both sides to reach the goal, there is no quick exact test. So this tries
 * the positions along a random walk on one side, and asks exactly about the other. */
static bool is_reachable_by_niss(const Target *target, const Permutation *position)
{
    enum { TRIES = 500 };
    Permutation sides[] = {*position, permutation_inverse(target->puzzle, position)};
    Random random = random_seeded(1);
    for (int i = 0; i < 2 * TRIES && target->set.count; i++) {
        if (target_is_reachable(target, &sides[i % 2]))
            return true;
        permutation_precede(target->puzzle, &sides[i % 2],
                            target->set.moves[random_below(&random, target->set.count)]);
    }
    return false;
}

/* Another AUF or colouring often changes nothing that the goal cares about. */
static bool is_listed(const Lister *lister, const Start *start)
{
    const Starts *starts = lister->starts;
    for (size_t i = starts->count; i-- > 0 && starts->items[i].holding == start->holding;)
        if (starts->items[i].key == start->key)
            return true;
    return false;
}

/* Whether the goal can be reached after any AUF. */
static bool add_starts(const Lister *lister, int holding, int colouring)
{
    const Target *target = lister->target;
    bool niss = target->question->niss, any = false;
    for (int auf = 0; auf < target->auf_count; auf++) {
        Start start = start_of(lister, holding, colouring, target->aufs[auf]);
        if (!target_is_reachable(target, &start.position) &&
            !(niss && is_reachable_by_niss(target, &start.position)))
            continue;
        any = true;
        if (!niss && is_listed(lister, &start))
            continue;
        Starts *starts = lister->starts;
        starts->items = reserve(starts->items, &starts->capacity, starts->count + 1, sizeof start);
        starts->items[starts->count++] = start;
    }
    return any;
}

/* A solved puzzle or a named step is one in any colours, so other colourings are tried where the
 * natural one fails. Pieces that are named by their faces keep their colours. */
static void add_holding(const Lister *lister, int holding)
{
    const Puzzle *puzzle = lister->target->puzzle;
    const Question *question = lister->target->question;
    bool tries_all = question->any_colour && !question->goal.whole && !puzzle->has_anchors;
    bool falls_back = question->goal.whole || (question->goal.named && !puzzle->has_anchors);
    int natural = natural_colouring(lister, holding);
    bool found = add_starts(lister, holding, natural);
    for (int colouring = 0; colouring < puzzle->holding_count; colouring++)
        if (colouring != natural && (tries_all || (falls_back && !found)))
            found = add_starts(lister, holding, colouring);
}

/* The user means the colouring in which most of what the moves leave alone is right. */
static Start start_to_explain(const Lister *lister)
{
    const Target *target = lister->target;
    const Puzzle *puzzle = target->puzzle;
    Start best = start_of(lister, 0, natural_colouring(lister, 0), target->aufs[0]);
    int most = -1, natural = best.colouring;
    for (int i = 0; i < puzzle->holding_count && target->question->goal.whole; i++) {
        Start start = start_of(lister, 0, (natural + i) % puzzle->holding_count, target->aufs[0]);
        int right = 0;
        for (int place = 0; place < puzzle->place_count; place++)
            right +=
                !target->tracker.mobile[place] &&
                puzzle->places[place].face == puzzle->places[start.position.landing[place]].face &&
                (!puzzle->has_anchors || puzzle_piece_at(puzzle, place)->anchored);
        if (right > most) {
            most = right;
            best = start;
        }
    }
    return best;
}

/* Labels count from 1, so the last piece gets its own number only where no two share one. */
static bool has_alike_pieces(const Puzzle *puzzle)
{
    Goal whole = goal_whole(puzzle);
    return !memchr(whole.pattern.stickers, puzzle->piece_count, puzzle->place_count);
}

bool starts_list(const Target *target, const Scrambled *scrambled, Starts *starts, Error *error)
{
    const Puzzle *puzzle = target->puzzle;
    if (target->question->niss && !scrambled->permutation && has_alike_pieces(puzzle))
        return FAIL(error,
                    "a %s's stickers do not say what its inverse is, as centres look alike; "
                    "give the scramble",
                    puzzle->name);
    Lister lister = {target, scrambled,
                     scrambled->permutation ? *scrambled->permutation
                                            : permutation_of_state(puzzle, scrambled->state),
                     starts};
    int holdings = target->question->any_colour ? puzzle->holding_count : 1;
    for (int holding = 0; holding < holdings; holding++)
        add_holding(&lister, holding);
    if (starts->count)
        return true;
    Start start = start_to_explain(&lister);
    refusal_explain(target, &start.position, error);
    return false;
}
