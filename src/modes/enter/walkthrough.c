#include "modes/enter/walkthrough.h"

#include "search/solver.h"
#include "teach/step.h"

enum {
    MOVES_IN_A_GROUP = 5, /* A short solution's "sequence": as many as are easily kept in mind. */
    LONGEST_WAY_BACK = 16 /* More moves without a reason would not be teaching. */
};

static void plan_short_solution(const Puzzle *puzzle, const State *state,
                                const SearchControl *control, Plan *plan)
{
    Alg solution = {0};
    solver_solve(puzzle, state, &(SolveRequest){.max_moves = ANY_LENGTH, .control = control},
                 &solution);
    for (size_t i = 0; i < solution.count; i++) {
        if (i % MOVES_IN_A_GROUP == 0)
            *plan_add_entry(plan) =
                (PlanEntry){.step = "A short solution",
                            .why = "Keep the same hold. It will look scrambled until near the end.",
                            .first_move = i};
        plan_add_move(plan, solution.moves[i]);
    }
    alg_free(&solution);
}

Walkthrough walkthrough_create(const Puzzle *puzzle, const Teacher *teacher, const State *state,
                               const SearchControl *control)
{
    Walkthrough walk = {.teacher = teacher, .start = *state};
    if (teacher)
        teacher_plan(teacher, state, &walk.plan);
    else
        plan_short_solution(puzzle, state, control, &walk.plan);
    walk.follower = follower_start(puzzle, state, walk.plan.moves);
    return walk;
}

void walkthrough_free(Walkthrough *walk)
{
    plan_free(&walk->plan);
    *walk = (Walkthrough){0};
}

FollowedPlan walkthrough_followed(const Walkthrough *walk)
{
    return (FollowedPlan){walk->follower.puzzle, walk->start, walk->plan, walk->follower.index};
}

static void plan_way_back(const FollowedPlan *followed, const SlipFinding *guess, Plan *plan)
{
    Alg made = {0}, back = {0};
    slip_add_moves(followed, &guess->slip, &made);
    alg_add_holding(followed->puzzle, &made, guess->holding);
    for (size_t i = made.count; i-- > 0;)
        alg_add_merged(followed->puzzle, &back, move_inverse(made.moves[i]));
    if (back.count > 0)
        *plan_add_entry(plan) = (PlanEntry){
            .step = "The way back", .why = "These moves lead back to where the slip happened."};
    for (size_t i = 0; i < back.count; i++)
        plan_add_move(plan, back.moves[i]);
    alg_free(&made);
    alg_free(&back);
}

/* Adds the old plan from one of its moves on, which may be in the middle of an entry. */
static void plan_rest(const FollowedPlan *followed, size_t from, Plan *plan)
{
    const Move *moves = followed->plan.moves.moves;
    for (size_t index = 0; index < followed->plan.count; index++) {
        PlanEntry entry = followed->plan.entries[index];
        size_t move = entry.first_move, end = move + entry.move_count;
        if (end <= from)
            continue;
        for (; move < from; move++)
            plan_marks_follow(followed->puzzle, &entry.marks, moves[move]);
        entry.first_move = plan->moves.count;
        entry.move_count = 0;
        *plan_add_entry(plan) = entry;
        for (; move < end; move++)
            plan_add_move(plan, moves[move]);
    }
}

Walkthrough walkthrough_after_slip(const FollowedPlan *followed, const SlipFinding *guess,
                                   const Teacher *teacher, const SearchControl *control)
{
    const Puzzle *puzzle = followed->puzzle;
    Walkthrough fresh = walkthrough_create(puzzle, teacher, &guess->state, control);
    Walkthrough mended = {.teacher = teacher, .start = guess->state, .is_mended = true};
    plan_way_back(followed, guess, &mended.plan);
    bool is_too_far = teacher && mended.plan.moves.count > LONGEST_WAY_BACK;
    plan_rest(followed, guess->slip.at, &mended.plan);
    mended.follower = follower_start(puzzle, &guess->state, mended.plan.moves);
    bool keeps_fresh = is_too_far || alg_turn_count(puzzle, &fresh.plan.moves) <
                                         alg_turn_count(puzzle, &mended.plan.moves);
    walkthrough_free(keeps_fresh ? &mended : &fresh);
    return keeps_fresh ? fresh : mended;
}

bool walkthrough_go_to(Walkthrough *walk, const State *state)
{
    Follower found = walk->follower;
    follower_jump(&found, state);
    if (found.is_off || !state_equal(&found.before, state))
        return false;
    follower_seek(&walk->follower, found.index, NULL);
    return true;
}

static bool starts_stride(const Plan *plan, size_t move, Stride stride)
{
    const PlanEntry *entry = plan_entry_at(plan, move);
    if (!entry || move == 0 || stride == STRIDE_MOVE)
        return true;
    return entry->first_move == move &&
           (stride == STRIDE_SEQUENCE || entry->step_number != entry[-1].step_number);
}

void walkthrough_stride(Walkthrough *walk, Stride stride, bool forward, Alg *made)
{
    size_t move = walk->follower.index;
    do
        move = forward ? move + 1 : move - (move > 0);
    while (!starts_stride(&walk->plan, move, stride));
    follower_seek(&walk->follower, move, made);
}
