#include "search/general/finder.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/parallel.h"
#include "search/general/route.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    WORK_FOR_THREADS = 1 << 21,
    BRANCHES_A_THREAD = 64,
};

struct Finder {
    Target *target;
    Pruning *pruning;
};

/* The search for the solutions of one length. */
typedef struct {
    const Target *target;
    const Starts *starts;
    int length, shared_moves;
    bool may_be_padded; /* There are shorter solutions. */
    bool is_long;
    Pass pass;
    pthread_mutex_t lock; /* For the solutions. */
    Solutions *solutions;
    size_t wanted;
} Round;

/* One thread's part of it. */
typedef struct {
    Round *round;
    Walk *walk;
    const Start *start;
    bool on_inverse;
    Path premoves; /* The moves on the other side. */
} Worker;

Finder *finder_create(const Puzzle *puzzle, const Question *question)
{
    Finder *finder = allocate(1, sizeof *finder);
    finder->target = target_create(puzzle, question);
    finder->pruning = pruning_create(finder->target);
    return finder;
}

void finder_free(Finder *finder)
{
    if (!finder)
        return;
    pruning_free(finder->pruning);
    target_free(finder->target);
    free(finder);
}

static void note_arrival(void *context, const Path *path, uint64_t key)
{
    const Worker *worker = context;
    Round *round = worker->round;
    const Move *finish = target_finish(round->target, key);
    if (!finish)
        return;
    Route route = {worker->start, worker->on_inverse ? &worker->premoves : path,
                   worker->on_inverse ? path : &worker->premoves, *finish};
    if (round->may_be_padded && route_is_padded(round->target, &route))
        return;
    Solution solution = route_solution(round->target, &route);
    pthread_mutex_lock(&round->lock);
    Solutions *found = round->solutions;
    solutions_add(round->target->puzzle, found, solution);
    if (found->count == 1 || found->count >= 2 * round->wanted) {
        solutions_rank(found, round->wanted);
        if (found->count == round->wanted)
            round->pass.most_effort = found->items[found->count - 1].effort;
        /* A long search goes on for a more pleasant one, which the user need not wait for. */
        const Solution *best = found->items;
        if (round->is_long && !round->may_be_padded && best->on_inverse.count == 0)
            search_report(round->pass.control, round->length - 1, &best->moves);
    }
    pthread_mutex_unlock(&round->lock);
}

/* With NISS, the side with fewer moves is tried in full and the other is searched. Undoing a
 * solution on the inverse gives one on the scramble, so the same tables serve both ways round. An
 * even split is tried on the scramble alone. -1 means that this side is not searched at all. */
static int most_premoves(const Target *target, int length, bool on_inverse)
{
    if (!target->question->niss)
        return on_inverse ? -1 : 0;
    return on_inverse ? (length + 1) / 2 - 1 : length / 2;
}

/* Puts the move's inverse before a position. Most positions lead to no further premove, and then
 * only the labelled stickers are needed. */
static void undo_first(const Target *target, const Permutation *position, int move, bool whole,
                       Permutation *next)
{
    Move inverse = move_inverse(target->set.moves[move]);
    if (whole) {
        *next = *position;
        permutation_precede(target->puzzle, next, inverse);
        return;
    }
    for (int i = 0; i < target->tracker.labelled_count; i++) {
        PlaceId home = target->tracker.labelled[i];
        next->landing[home] = position->landing[move_landing(target->puzzle, inverse, home)];
    }
}

static void walk_with_premoves(Worker *worker, const Permutation *position, uint64_t barred,
                               int spent)
{
    Round *round = worker->round;
    const Target *target = round->target;
    const MoveSet *set = &target->set;
    if (spent == 0 || walk_claims(worker->walk)) {
        Token tokens[MAX_PIECES];
        if (tracker_read(&target->tracker, position, tokens))
            walk_from(worker->walk, tokens, round->length - spent, spent ? 0 : round->shared_moves);
    }
    int left = most_premoves(target, round->length, worker->on_inverse) - spent;
    for (int move = 0; left > 0 && move < set->count && !round->pass.cancelled; move++) {
        if (set->cost[move] > left || !move_set_allows(set, barred, move))
            continue;
        Permutation next;
        undo_first(target, position, move, left > set->cost[move], &next);
        worker->premoves.moves[worker->premoves.count++] = (uint8_t)move;
        walk_with_premoves(worker, &next, move_set_barred(set, barred, move),
                           spent + set->cost[move]);
        worker->premoves.count--;
    }
}

static void walk_from_starts(void *context, size_t item, int number)
{
    (void)item;
    (void)number;
    Round *round = context;
    Worker worker = {.round = round};
    worker.walk = walk_create(&round->pass, round->length, note_arrival, &worker);
    for (size_t i = 0; i < round->starts->count; i++) {
        worker.start = &round->starts->items[i];
        worker.on_inverse = false;
        walk_with_premoves(&worker, &worker.start->position, 0, 0);
        worker.on_inverse = true;
        if (most_premoves(round->target, round->length, true) >= 0) {
            Permutation inverse =
                permutation_inverse(round->target->puzzle, &worker.start->position);
            walk_with_premoves(&worker, &inverse, 0, 0);
        }
    }
    walk_free(worker.walk);
}

/* About how many positions the round looks at, with filters of each depth. */
static void estimate_work(const Round *round, double *work)
{
    const double *sequences = round->target->set.sequences;
    for (int depth = 0; depth <= round->length; depth++) {
        work[depth] = 0;
        for (int side = 0; side < 2; side++)
            for (int spent = most_premoves(round->target, round->length, side); spent >= 0; spent--)
                work[depth] += (double)round->starts->count * sequences[spent] *
                               sequences[max_int(round->length - spent - depth, 0)];
    }
}

/* Whether a filter shows at once that every start is further from the goal than the length. That
 * is so in most rounds of an easy search, which then need no walk. */
static bool is_ruled_out(const Round *round)
{
    const Filters *filters = &round->pass.filters;
    if (round->length > filters->depth || round->target->question->niss)
        return false;
    for (size_t i = 0; i < round->starts->count; i++)
        if (filter_may_have(&filters->within[round->length], (ShortKey)round->starts->items[i].key))
            return false;
    return true;
}

/* False where it was cancelled. */
static bool run_round(Finder *finder, Round *round, const SearchControl *control)
{
    const Target *target = round->target;
    double work[LONGEST_SEARCH + 1] = {0};
    estimate_work(round, work);
    Filters filters = pruning_prepare(finder->pruning, work, round->length, control);
    round->pass = (Pass){target, filters, control, round->may_be_padded, INT_MAX, 0, false};
    round->is_long = work[clamp_int(filters.depth, 0, round->length)] > WORK_FOR_THREADS;
    int jobs = control && round->is_long ? max_int(control->jobs, 1) : 1;
    round->shared_moves = jobs > 1;
    while (jobs > 1 && round->shared_moves < round->length &&
           target->set.sequences[round->shared_moves] < BRANCHES_A_THREAD * jobs)
        round->shared_moves++;
    parallel_for(jobs, jobs, walk_from_starts, round);
    solutions_rank(round->solutions, round->wanted);
    return !round->pass.cancelled;
}

/* Any longer solution from a start that is at the goal would pass through the goal. */
static void drop_finished(const Target *target, Starts *starts)
{
    size_t kept = 0;
    for (size_t i = 0; i < starts->count; i++)
        if (!target_finish(target, starts->items[i].key))
            starts->items[kept++] = starts->items[i];
    starts->count = kept;
}

static SearchStatus deepen(Finder *finder, Round *round, Starts *starts, int max_length,
                           const SearchControl *control)
{
    const Solutions *found = round->solutions;
    size_t enough = max_int(round->target->question->count, 1);
    for (; round->length <= max_length && starts->count && found->count < enough; round->length++) {
        round->may_be_padded = found->count > 0;
        if (round->length > LONGEST_SEARCH)
            return found->count ? SEARCH_FOUND : SEARCH_CANCELLED;
        if (!is_ruled_out(round) && !run_round(finder, round, control))
            return SEARCH_CANCELLED;
        if (found->count == 0)
            search_report(control, round->length, NULL);
        else if (round->length == 0)
            drop_finished(round->target, starts);
        if (found->count > 0 && found->count < enough && !round->may_be_padded)
            max_length = min_int(max_length, route_longest_unpadded(round->target, starts));
    }
    return found->count ? SEARCH_FOUND : SEARCH_IMPOSSIBLE;
}

SearchStatus finder_solve(Finder *finder, const Scrambled *scrambled, int max_length,
                          const SearchControl *control, Answer *answer)
{
    const Target *target = finder->target;
    Starts starts = {0};
    answer->refused = !starts_list(target, scrambled, &starts, &answer->refusal);
    int count = target->question->count;
    Round round = {.target = target,
                   .starts = &starts,
                   .pass.filters = pruning_filters(finder->pruning),
                   .solutions = &answer->solutions,
                   .wanted = count == EVERY_SHORTEST ? MAX_SOLUTIONS + 1 : (size_t)count};
    pthread_mutex_init(&round.lock, NULL);
    SearchStatus status = deepen(finder, &round, &starts, max_length, control);
    pthread_mutex_destroy(&round.lock);
    free(starts.items);
    if (answer->solutions.count <= MAX_SOLUTIONS)
        return status;
    answer->refused = true;
    error_set(&answer->refusal, 0, 0,
              "there are more than 100,000 solutions of %d moves; ask for some with --count",
              answer->solutions.items[0].length);
    solutions_free(&answer->solutions);
    return SEARCH_IMPOSSIBLE;
}

int finder_quick_length(const Finder *finder)
{
    /* The two ends of a search meet in the middle, so its work is about the root of this. */
    const double most_sequences = 2e10;
    const Target *target = finder->target;
    double ends = (double)target->patterns.count * target->auf_count;
    int length = 0;
    while (length < LONGEST_SEARCH && target->set.sequences[length + 1] * ends < most_sequences)
        length++;
    return length;
}
