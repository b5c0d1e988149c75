#include "modes/replay/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "model/descriptor.h"
#include "modes/replay/ways.h"
#include "search/holding.h"
#include "search/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A pause is a wait of so many times the player's pace, and of at least so many milliseconds. */
enum { PACES_IN_A_PAUSE = 3, SHORTEST_PAUSE = 300 };

static int compare_times(const void *a, const void *b)
{
    Milliseconds first = *(const Milliseconds *)a, second = *(const Milliseconds *)b;
    return (first > second) - (first < second);
}

static Milliseconds wait_before(const TimedMoves *moves, size_t move)
{
    return move > 0 ? moves->times[move] - moves->times[move - 1] : 0;
}

static Milliseconds median_wait(const TimedMoves *moves)
{
    Milliseconds *waits = allocate(moves->alg.count + 1, sizeof *waits);
    size_t count = 0;
    for (size_t i = 0; i < moves->alg.count; i++)
        if (wait_before(moves, i) > 0)
            waits[count++] = wait_before(moves, i);
    qsort(waits, count, sizeof *waits, compare_times);
    Milliseconds median = waits[count / 2];
    free(waits);
    return median;
}

Milliseconds review_pause_before(const Review *review, const TimedMoves *moves, size_t move)
{
    Milliseconds wait = wait_before(moves, move);
    return review->pace && wait >= SHORTEST_PAUSE && wait >= PACES_IN_A_PAUSE * review->pace
               ? wait - review->pace
               : 0;
}

static int quarter_turns(const Puzzle *puzzle, const Alg *moves)
{
    int count = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (!move_is_rotation(puzzle, moves->moves[i]))
            count += abs(move_with_amount(puzzle, moves->moves[i], moves->moves[i].amount).amount);
    return count;
}

/* Of the first so many moves. A rotation between two turns does not keep them from cancelling. */
static int wasted_turns(const Puzzle *puzzle, const Alg *all, size_t count)
{
    Alg moves = alg_part(all, 0, count), joined = {0};
    add_without_rotations(puzzle, &joined, &moves);
    int wasted = quarter_turns(puzzle, &moves) - quarter_turns(puzzle, &joined);
    alg_free(&joined);
    return wasted;
}

static Faults faults_in(const Replay *replay, const Review *review, size_t first, size_t end)
{
    const Puzzle *puzzle = replay->puzzle;
    const TimedMoves *moves = &replay->moves;
    Faults faults = {.wasted = wasted_turns(puzzle, &moves->alg, end) -
                               wasted_turns(puzzle, &moves->alg, first)};
    bool inspecting = first == 0;
    for (size_t i = first; i < end; i++) {
        bool rotates = move_is_rotation(puzzle, moves->alg.moves[i]);
        inspecting &= rotates;
        Milliseconds pause = review_pause_before(review, moves, i);
        faults.pauses += pause > 0;
        faults.paused += pause;
        if (!rotates || inspecting)
            continue;
        faults.rotations += !move_is_rotation(puzzle, moves->alg.moves[i - 1]);
        faults.rotating += review->pace ? wait_before(moves, i) - pause : 0;
    }
    return faults;
}

static bool is_slice(const Puzzle *puzzle, Move move)
{
    return move.first > 0 && move.last + 1 < puzzle->layer_count;
}

/* A smart cube reports M as L' and R. */
static bool make_a_slice(const Puzzle *puzzle, Move a, Move b)
{
    return a.axis == b.axis && move_steps(puzzle, a) == move_steps(puzzle, b) &&
           a.first == a.last && b.first == b.last && abs(a.first - b.first) == 2;
}

int review_count_turns(const Puzzle *puzzle, const Alg *moves, const Way *other)
{
    bool has_slices = false;
    for (size_t i = 0; other && i < other->moves.count; i++)
        has_slices |= is_slice(puzzle, other->moves.moves[i]);
    Alg joined = {0};
    add_without_rotations(puzzle, &joined, moves);
    int turns = 0;
    for (size_t i = 0; i < joined.count; i++, turns++)
        i += has_slices && i + 1 < joined.count &&
             make_a_slice(puzzle, joined.moves[i], joined.moves[i + 1]);
    alg_free(&joined);
    return turns;
}

const Way *review_better_way(const StepReview *step)
{
    return step->usual.is_known ? &step->usual : step->shortest.is_known ? &step->shortest : NULL;
}

const Way *review_second_way(const StepReview *step)
{
    bool beats =
        step->usual.is_known && step->shortest.is_known && step->shortest.turns < step->usual.turns;
    return beats ? &step->shortest : NULL;
}

static void compare_steps(const Replay *replay, Review *review)
{
    const Splits *splits = &replay->splits;
    for (int i = 0; i < review->count; i++) {
        StepReview *step = &review->steps[i];
        const Way *better = review_better_way(step);
        Alg moves = split_moves(&splits->steps[i], &replay->moves.alg);
        step->turns = review_count_turns(replay->puzzle, &moves, better);
        /* A longer algorithm that forces a skip, as ZBLL does, is no loss. */
        step->skips_next = splits->reading && step->usual.is_known && i + 1 < review->count &&
                           step->turns > step->usual.turns &&
                           strcmp(review->steps[i + 1].case_name, "skip") == 0;
        if (better && !step->skips_next && i < splits->done)
            step->extra =
                max_int(step->turns - review_count_turns(replay->puzzle, &better->moves, NULL), 0);
    }
}

static void review_steps(const ReviewRequest *request, Review *review)
{
    const Replay *replay = request->replay;
    const Splits *splits = &replay->splits;
    Teacher *teacher = teacher_of_method(replay->puzzle, splits->method, splits->first);
    State state = replay->start;
    for (; review->count < splits->count; review->count++) {
        const Split *split = &splits->steps[review->count];
        StepReview *step = &review->steps[review->count];
        Alg moves = split_moves(split, &replay->moves.alg);
        State before = state;
        alg_apply(replay->puzzle, &moves, &state);
        step->faults = faults_in(replay, review, split->first_move, split->end_move);
        if (moves.count == 0 && review->count < splits->done)
            snprintf(step->case_name, sizeof step->case_name, "skip");
        else
            ways_find(request, teacher, review->count, &before, &state, step);
    }
    teacher_free(teacher);
    compare_steps(replay, review);
}

Review *review_create(Replay *replay, const AlgorithmBook *book, ReviewDepth depth)
{
    const Puzzle *puzzle = replay->puzzle;
    replay_find_steps(replay);
    Review *review = allocate(1, sizeof *review);
    review->pace = replay->is_timed ? median_wait(&replay->moves) : 0;
    review->faults = faults_in(replay, review, 0, replay->moves.alg.count);
    if (replay->splits.method)
        review_steps(&(ReviewRequest){replay, book, depth}, review);
    Alg shortest = {0};
    if (puzzle->type->solver->full_table && depth == REVIEW_FULL &&
        solver_shortest_within(puzzle, &replay->start, ANY_LENGTH, &shortest))
        review->shortest = way_of(puzzle, shortest, "shortest solution");
    return review;
}

void review_free(Review *review)
{
    for (int i = 0; review && i < review->count; i++) {
        alg_free(&review->steps[i].usual.moves);
        alg_free(&review->steps[i].shortest.moves);
    }
    if (review)
        alg_free(&review->shortest.moves);
    free(review);
}

void step_review_title(const StepReview *step, const Split *split, Text *text)
{
    if (!step->set || !strstr(step->case_name, split->name))
        text_printf(text, "%s%s", split->name, *step->case_name ? ": " : "");
    text_add(text, step->case_name);
}

static void add_count(Text *text, size_t start, int count, const char *thing)
{
    if (count > 0)
        text_printf(text, "%s%d %s%s", text->length > start ? ", " : "", count, thing,
                    plural(count));
}

static void add_faults(const Faults *faults, Text *text, size_t start)
{
    add_count(text, start, faults->wasted, "wasted turn");
    add_count(text, start, faults->rotations, "rotation");
    add_count(text, start, faults->pauses, "pause");
    if (faults->pauses > 0)
        text_printf(text, " (%s s)", duration_name(faults->paused).text);
}

void faults_describe(const Faults *faults, Text *text)
{
    add_faults(faults, text, text->length);
}

void step_review_describe(const StepReview *step, const Split *split, Text *text)
{
    size_t start = text->length;
    if (step->skips_next)
        text_add(text, "skips the next step");
    /* A pair goes in and out of its slot, and the Y perm is itself two shorter algorithms. */
    if (step->set && !*step->pieces && split->looks > 1 && step->extra > 1)
        add_count(text, start, split->looks, "algorithm");
    add_count(text, start, step->extra, "extra turn");
    add_faults(&step->faults, text, start);
}
