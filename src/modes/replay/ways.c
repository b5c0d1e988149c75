#include "modes/replay/ways.h"

#include "base/number.h"
#include "search/general/comfort.h"
#include "teach/reading.h"
#include "teach/rule.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* Far more than any step of a guide has. */
enum { MOST_PLANNED_PIECES = 200 };

Way way_of(const Puzzle *puzzle, Alg moves, const char *label)
{
    Way way = {.is_known = true, .moves = moves, .turns = (int)alg_turn_count(puzzle, &moves)};
    snprintf(way.label, sizeof way.label, "%s", label);
    return way;
}

/* The title of the guide's case, where one case takes in all of the step's pieces. */
static void name_guides_case(const Teacher *teacher, const Step *step, const State *state,
                             StepReview *review)
{
    const Teacher *reader = teacher_for_step(teacher, step);
    State held = state_for_step(teacher, step, state);
    State target = teacher_target(reader, &held);
    int holding = teacher_holding_for(reader, step, &target);
    state_hold(reader->puzzle, &held, holding);
    state_hold(reader->puzzle, &target, holding);
    RuleFit fits[MAX_RULE_FITS];
    if (rule_fits(reader, step, &held, &target, fits) > 0 && fits[0].rule->pieces_name)
        teacher_write(teacher, fits[0].rule->title, "", review->case_name,
                      sizeof review->case_name);
}

static void follow_guide(const Teacher *teacher, int step, State state, StepReview *review)
{
    snprintf(review->stage, sizeof review->stage, "%s", teacher_step_name(teacher, step).text);
    snprintf(review->drill, sizeof review->drill, "%d", step + 1);
    if (teacher->method->steps[step]->rule_count > 0)
        name_guides_case(teacher, teacher->method->steps[step], &state, review);
    Plan plan = {0};
    for (int i = 0; i < MOST_PLANNED_PIECES && teacher_steps_done(teacher, &state) <= step; i++)
        teacher_plan_next(teacher, &state, &plan);
    if (teacher_steps_done(teacher, &state) > step) {
        review->usual = way_of(teacher->puzzle, plan.moves, "guide's way");
        plan.moves = (Alg){0};
    }
    plan_free(&plan);
}

/* Takes over the moves, and replaces the rotations at their start where fewer do the same. */
static Alg with_fewest_rotations(const Puzzle *puzzle, Alg moves)
{
    size_t count = 0;
    int holding = 0;
    for (; count < moves.count && move_is_rotation(puzzle, moves.moves[count]); count++)
        holding = holding_after(puzzle, holding, moves.moves[count]);
    if (count <= puzzle->holdings[holding].rotation_count)
        return moves;
    Alg fewer = {0};
    alg_add_holding(puzzle, &fewer, holding);
    alg_add_all(&fewer, &(Alg){.moves = moves.moves + count, .count = moves.count - count});
    alg_free(&moves);
    return fewer;
}

/* Takes over moves that start from where the step truly began. What comes before them leads there
 * from the move at which its split begins. */
static Way way_after(const Puzzle *puzzle, const Alg *lead_in, Alg moves, const char *label)
{
    Alg joined = {0};
    alg_add_all(&joined, lead_in);
    for (size_t i = 0; i < moves.count; i++)
        alg_add_merged(puzzle, &joined, moves.moves[i]);
    alg_free(&moves);
    return way_of(puzzle, with_fewest_rotations(puzzle, joined), label);
}

/* The same turns with the puzzle turned about its upright axis by `steps` in place of the moves'
 * own first rotations about it. */
static Alg with_first_rotation(const Puzzle *puzzle, const Alg *moves, int steps)
{
    int axis = puzzle->upright_axis, left_out = 0;
    Alg turned = {0};
    if (steps)
        alg_add(&turned, move_rotation(puzzle, axis, steps));
    size_t next = 0;
    for (; next < moves->count && moves->moves[next].axis == axis; next++)
        if (move_is_rotation(puzzle, moves->moves[next]))
            left_out += moves->moves[next].amount;
        else
            alg_add(&turned, moves->moves[next]);
    Move change = move_rotation(puzzle, axis, steps - left_out);
    int holding = change.amount ? holding_after(puzzle, 0, change) : 0;
    for (; next < moves->count; next++)
        alg_add(&turned, move_as_held(puzzle, holding, moves->moves[next]));
    return turned;
}

/* A set has each pair in the front-right slot. For another slot, L U' L' beats y2 R U' R'. */
static void spare_rotations(const Puzzle *puzzle, Alg *moves)
{
    enum { ROTATION_EFFORT = 7 };
    Alg best = {0};
    int least = INT_MAX;
    for (int steps = 0; steps < puzzle->step_count; steps++) {
        Alg turned = with_first_rotation(puzzle, moves, steps);
        int effort = 0;
        for (size_t i = 0; i < turned.count; i++)
            effort += move_is_rotation(puzzle, turned.moves[i])
                          ? ROTATION_EFFORT * abs(turned.moves[i].amount)
                          : comfort_feel(puzzle, turned.moves[i]).effort;
        alg_free(effort < least ? &best : &turned);
        best = effort < least ? turned : best;
        least = min_int(least, effort);
    }
    alg_free(moves);
    *moves = best;
}

static void look_up_case(const ReviewRequest *request, const StepCase *found, State state,
                         const Alg *lead_in, StepReview *review)
{
    const Puzzle *puzzle = request->replay->puzzle;
    const CaseSet *set = found->set ? case_set_named(puzzle, found->set) : NULL;
    CaseSolution solution;
    state_hold(puzzle, &state, found->holding);
    if (!set || !case_solve(puzzle, set, request->book, &state, &solution))
        return;
    review->set = set;
    review->index = solution.index;
    snprintf(review->case_name, sizeof review->case_name, "%s",
             case_title(set, solution.index).text);
    Alg moves = {0};
    alg_add_holding(puzzle, &moves, found->holding);
    case_solution_add(puzzle, &solution, &moves);
    bool is_own = case_has_own(puzzle, set, request->book, solution.index);
    if (*found->pieces && !is_own)
        spare_rotations(puzzle, &moves);
    review->usual =
        way_after(puzzle, lead_in, moves, is_own ? "your algorithm" : "usual algorithm");
    alg_free(&solution.algorithm);
}

/* A step truly begins after the rotations of inspection, or in the middle of the move before. */
static Alg lead_in_of(const Replay *replay, int step)
{
    const Split *split = &replay->splits.steps[step];
    const Move *moves = replay->moves.alg.moves;
    Alg lead_in = {0};
    if (split->carried.amount)
        alg_add(&lead_in, move_inverse(split->carried));
    for (size_t i = 0; split->first_move == 0 && i < split->end_move &&
                       move_is_rotation(replay->puzzle, moves[i]);
         i++)
        alg_add(&lead_in, moves[i]);
    return lead_in;
}

static void follow_reading(const ReviewRequest *request, PlayedStep played, StepReview *review)
{
    const Puzzle *puzzle = request->replay->puzzle;
    const Splits *splits = &request->replay->splits;
    Alg lead_in = lead_in_of(request->replay, played.step), moves = {0};
    alg_apply(puzzle, &lead_in, &played.before);
    for (int next = played.step + 1; next < splits->count; next++)
        if (splits->steps[next].carried.amount &&
            splits->steps[next].first_move == splits->steps[played.step].end_move)
            state_turn(puzzle, &played.after, move_inverse(splits->steps[next].carried));

    StepCase found = splits->reading->find_case(&played);
    snprintf(review->case_name, sizeof review->case_name, "%s", found.name);
    snprintf(review->pieces, sizeof review->pieces, "%s", found.pieces);
    snprintf(review->stage, sizeof review->stage, "%s", found.stage);
    snprintf(review->drill, sizeof review->drill, "%s", found.drill ? found.drill : "");
    look_up_case(request, &found, played.before, &lead_in, review);

    bool searches = request->depth == REVIEW_FULL || !review->usual.is_known;
    const char *limits = searches ? splits->reading->find_shortest(&played, &moves) : NULL;
    if (limits) {
        char label[sizeof review->shortest.label];
        snprintf(label, sizeof label, "shortest way%s%s", *limits ? " " : "", limits);
        review->shortest = way_after(puzzle, &lead_in, moves, label);
    }
    alg_free(&lead_in);
}

void ways_find(const ReviewRequest *request, const Teacher *teacher, int step, const State *before,
               const State *after, StepReview *review)
{
    if (request->replay->splits.reading)
        follow_reading(request, (PlayedStep){teacher, step, *before, *after}, review);
    else
        follow_guide(teacher, step, *before, review);
}
