#include "teach/cases/recognition.h"

#include "notation/notation.h"

#include <limits.h>
#include <string.h>

enum { MOST_VIEWS = 24 * MAX_STEPS };

/* A position's pattern after each rotation and turn of the top that may come first. */
typedef struct {
    State patterns[MOST_VIEWS];
    CaseFit fits[MOST_VIEWS];
    int count;
} Views;

static bool keeps_upright_axis(const Puzzle *puzzle, int holding)
{
    int top = puzzle_face_toward(puzzle, UPWARD);
    int landing = puzzle->holdings[holding].face_landing[top];
    return landing == top || landing == puzzle_opposite_face(puzzle, top);
}

static void find_views(const Puzzle *puzzle, const CaseGoal *goal, const State *state, Views *views)
{
    views->count = 0;
    int holdings = goal->definition->any_hold ? puzzle->holding_count : 1;
    for (int holding = 0; holding < holdings; holding++) {
        if (holding > 0 && !keeps_upright_axis(puzzle, holding))
            continue;
        State held = *state;
        state_hold(puzzle, &held, holding);
        State pattern = goal_pattern(puzzle, goal, &held);
        for (int steps = 0; steps < goal_top_turns(puzzle, goal); steps++) {
            views->patterns[views->count] = pattern;
            views->fits[views->count++] = (CaseFit){holding, top_turn(puzzle, steps), {0}};
            state_turn(puzzle, &pattern, top_turn(puzzle, 1));
        }
    }
}

/* A turn before costs most, as it comes between seeing the case and beginning it. */
static int fit_cost(const Puzzle *puzzle, const CaseFit *fit)
{
    return 4 * puzzle->holdings[fit->holding].rotation_count + 2 * (fit->before.amount != 0) +
           (fit->after.amount != 0);
}

static bool fit_views(const Puzzle *puzzle, const CaseGoal *goal, const CaseLooks *looks,
                      const Views *views, CaseFit *best)
{
    int least = INT_MAX;
    for (int view = 0; view < views->count; view++)
        for (int steps = 0; steps < goal_top_turns(puzzle, goal); steps++) {
            if (memcmp(&views->patterns[view], &looks->patterns[steps],
                       (size_t)puzzle->place_count) != 0)
                continue;
            CaseFit fit = views->fits[view];
            fit.after = top_turn(puzzle, goal->definition->ends_solved ? steps : 0);
            if (fit_cost(puzzle, &fit) < least) {
                least = fit_cost(puzzle, &fit);
                *best = fit;
            }
        }
    return least < INT_MAX;
}

bool case_fit(const Puzzle *puzzle, const CaseGoal *goal, const CaseLooks *looks,
              const State *state, CaseFit *fit)
{
    Views views;
    find_views(puzzle, goal, state, &views);
    return fit_views(puzzle, goal, looks, &views, fit);
}

int case_recognise(const Puzzle *puzzle, const CaseSet *set, const State *state)
{
    Views views;
    for (int i = 0; i < set->count; i++) {
        const Case *item = &set->cases[i];
        if (i == 0 || item->goal.definition != item[-1].goal.definition)
            find_views(puzzle, &item->goal, state, &views);
        if (fit_views(puzzle, &item->goal, &item->looks, &views, &(CaseFit){0}))
            return i;
    }
    return NO_CASE;
}

static State undone(const Puzzle *puzzle, State state, const Alg *moves)
{
    for (size_t i = moves->count; i > 0; i--)
        state_turn(puzzle, &state, move_inverse(moves->moves[i - 1]));
    return state;
}

CaseLooks case_looks(const Puzzle *puzzle, const CaseGoal *goal, const Alg *algorithm)
{
    CaseLooks looks = {0};
    State end = state_solved(puzzle);
    for (int steps = 0; steps < goal_top_turns(puzzle, goal); steps++) {
        State start = undone(puzzle, end, algorithm);
        looks.patterns[steps] = goal_pattern(puzzle, goal, &start);
        state_turn(puzzle, &end, top_turn(puzzle, -1));
    }
    return looks;
}

void case_add_origin(const Puzzle *puzzle, const CaseGoal *goal, const Alg *moves, Alg *origin)
{
    State start = undone(puzzle, state_solved(puzzle), moves);
    alg_add_holding(puzzle, origin, holding_inverse(puzzle, goal_frame(puzzle, goal, &start)));
    alg_add_inverse(origin, moves);
}

State case_state(const Puzzle *puzzle, const Case *item, const Alg *algorithm)
{
    Alg origin = {0};
    case_add_origin(puzzle, &item->goal, algorithm, &origin);
    State state = alg_state(puzzle, &origin);
    alg_free(&origin);
    return state;
}

bool algorithm_parse(const Puzzle *puzzle, const char *text, Alg *algorithm, Error *error)
{
    if (alg_parse_short(puzzle, text, MAX_CASE_MOVES, algorithm))
        return algorithm->count > 0 || FAIL(error, "the algorithm has no moves");
    return permutation_parse(puzzle, text, &(Permutation){{0}}, error) &&
           FAIL(error, "an algorithm has at most %d moves", MAX_CASE_MOVES);
}

/* The fewest rotations that bring the first layer back to the bottom, after moves that solve
 * `start`. */
static int holding_upright(const Puzzle *puzzle, const CaseGoal *goal, const State *start)
{
    int bottom = puzzle_face_toward(puzzle, DOWNWARD), best = -1;
    uint8_t colour = goal_bottom(puzzle, goal, start);
    if (goal->definition->any_hold && colour == puzzle_opposite_face(puzzle, bottom))
        return 0;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        const Holding *held = &puzzle->holdings[holding];
        if (held->face_landing[colour] == bottom &&
            (best < 0 || held->rotation_count < puzzle->holdings[best].rotation_count))
            best = holding;
    }
    return best;
}

static bool does_nothing(const Puzzle *puzzle, const CaseGoal *goal, State start)
{
    for (int steps = 0; steps < goal_top_turns(puzzle, goal); steps++) {
        if (goal_is_reached(puzzle, goal, &start, goal_bottom(puzzle, goal, &start)))
            return true;
        if (!goal->definition->ends_solved)
            break;
        state_turn(puzzle, &start, top_turn(puzzle, 1));
    }
    return false;
}

bool algorithm_suit(const Puzzle *puzzle, const CaseGoal *goal, Alg *algorithm, Error *error)
{
    State start = undone(puzzle, state_solved(puzzle), algorithm);
    int steps = 0;
    while (!goal_may_start(puzzle, goal, &start)) {
        if (++steps == puzzle->step_count)
            return FAIL(error, "the algorithm disturbs %s", goal->definition->kept);
        state_turn(puzzle, &start, move_rotation(puzzle, puzzle->upright_axis, -1));
    }
    if (does_nothing(puzzle, goal, start))
        return FAIL(error, "the algorithm changes nothing that matters here");
    if (!goal->definition->reference)
        return true;
    Alg suited = {0};
    if (steps > 0)
        alg_add(&suited,
                move_with_amount(puzzle, move_rotation(puzzle, puzzle->upright_axis, 1), steps));
    alg_add_all(&suited, algorithm);
    alg_add_holding(puzzle, &suited, holding_upright(puzzle, goal, &start));
    alg_free(algorithm);
    *algorithm = suited;
    return true;
}
