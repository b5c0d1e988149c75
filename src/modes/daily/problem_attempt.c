#include "modes/daily/problem_attempt.h"

#include "base/memory.h"
#include "teach/follower.h"

#include <stdlib.h>

typedef struct {
    Move moves[2];
    int count;
} FaceTurns;

/* A move that turns the middle layer equals a rotation of the whole cube, with the faces that
 * stayed still turned the other way. */
static FaceTurns face_turns(const Puzzle *cube, int *holding, Move held)
{
    Move move = move_as_held(cube, holding_inverse(cube, *holding), held);
    bool takes_middle = move.first <= 1 && move.last >= 1;
    if (!takes_middle)
        return (FaceTurns){{move}, 1};
    FaceTurns turns = {.count = 0};
    for (uint8_t layer = 0; layer <= 2; layer += 2)
        if (layer < move.first || layer > move.last)
            turns.moves[turns.count++] = (Move){move.axis, layer, layer, (int8_t)-move.amount};
    *holding = holding_after(cube, *holding, move_rotation(cube, held.axis, held.amount));
    return turns;
}

/* The line's last face may still be turned by the wrong amount: one more turn of it costs nothing.
 */
static bool is_on_solution(ProblemAttempt *attempt)
{
    Problem *problem = &attempt->problem;
    const Alg *line = &attempt->line;
    if (line->count > (size_t)problem->minimum)
        return false;
    Follower follower = follower_start(attempt->history.puzzle, &problem->start,
                                       problem_solution(problem, problem->minimum));
    follower.any_amount = true;
    for (size_t i = 0; i < line->count; i++)
        follower_turn(&follower, line->moves[i], false);
    return !follower.is_off && follower.index + (follower.steps != 0) == line->count;
}

/* Brings the line up to the move at `index` of the history. */
static FaceTurns extend_line(ProblemAttempt *attempt, size_t index)
{
    const Puzzle *cube = attempt->history.puzzle;
    Alg *line = &attempt->line;
    FaceTurns turns = face_turns(cube, &attempt->holding, attempt->history.moves.moves[index]);
    for (int i = 0; i < turns.count; i++) {
        bool in_a_row =
            line->count && move_same_layers(line->moves[line->count - 1], turns.moves[i]);
        /* A slice's two faces turn at once, so each may join the one before it: M M is M2. */
        if (in_a_row || turns.count == 2)
            alg_add_merged(cube, line, turns.moves[i]);
        else
            alg_add(line, turns.moves[i]);
    }
    if (is_on_solution(attempt))
        attempt->last_on_solution = index + 1;
    return turns;
}

static void extend_route(ProblemAttempt *attempt, FaceTurns turns)
{
    for (int i = 0; i < turns.count; i++) {
        size_t before = attempt->route.count;
        alg_add_merged(attempt->history.puzzle, &attempt->route, turns.moves[i]);
        /* A shortest route that a turn shortens is still a shortest; after any other turn, that is
         * no longer known. */
        attempt->route_is_exact &= attempt->route.count < before;
    }
}

/* Merged turns cannot be told apart again, so after an undo the line is made anew. */
static void retrace(ProblemAttempt *attempt)
{
    attempt->holding = 0;
    attempt->line.count = attempt->last_on_solution = 0;
    for (size_t i = 0; i < attempt->history.done; i++)
        extend_line(attempt, i);
    if (attempt->history.done > 0)
        return;
    Alg solution = problem_solution(&attempt->problem, attempt->problem.minimum);
    attempt->route.count = 0;
    alg_add_inverse(&attempt->route, &solution);
    attempt->route_is_exact = true;
}

void problem_attempt_start(ProblemAttempt *attempt, const Puzzle *cube, const Problem *problem)
{
    attempt->problem = *problem;
    attempt->turns = attempt->hints = 0;
    attempt->hinted_count = 0;
    history_reset(&attempt->history, cube, &problem->start);
    retrace(attempt);
}

void problem_attempt_free(ProblemAttempt *attempt)
{
    history_free(&attempt->history);
    alg_free(&attempt->line);
    alg_free(&attempt->route);
    free(attempt->hinted);
}

static void follow(ProblemAttempt *attempt, Move made)
{
    const History *history = &attempt->history;
    FaceTurns turns = extend_line(attempt, history->done - 1);
    extend_route(attempt, turns);
    const Move *before = history->done > 1 ? &history->moves.moves[history->done - 2] : NULL;
    bool goes_on = before && move_same_layers(*before, made) &&
                   !move_equal(history->puzzle, *before, move_inverse(made));
    attempt->turns += goes_on ? 0 : turns.count;
}

void problem_attempt_turn(ProblemAttempt *attempt, Move move)
{
    history_turn(&attempt->history, move);
    follow(attempt, move);
}

void problem_attempt_undo(ProblemAttempt *attempt, size_t count)
{
    for (Move made; count > 0 && history_undo(&attempt->history, &made); count--)
        extend_route(attempt, face_turns(attempt->history.puzzle, &attempt->holding, made));
    retrace(attempt);
}

bool problem_attempt_redo(ProblemAttempt *attempt, Move *made)
{
    if (!history_redo(&attempt->history, made))
        return false;
    follow(attempt, *made);
    return true;
}

bool problem_attempt_is_solved(const ProblemAttempt *attempt)
{
    return state_is_solved(attempt->history.puzzle, &attempt->history.state);
}

Move problem_attempt_next_move(const ProblemAttempt *attempt)
{
    Move last = attempt->route.moves[attempt->route.count - 1];
    return move_as_held(attempt->history.puzzle, attempt->holding, move_inverse(last));
}

void problem_attempt_count_hint(ProblemAttempt *attempt)
{
    State here = alg_state(attempt->history.puzzle, &attempt->route);
    for (size_t i = 0; i < attempt->hinted_count; i++)
        if (state_equal(&attempt->hinted[i], &here))
            return;
    attempt->hinted =
        reserve(attempt->hinted, &attempt->hinted_capacity, attempt->hinted_count + 1, sizeof here);
    attempt->hinted[attempt->hinted_count++] = here;
    attempt->hints++;
}

size_t problem_attempt_undos_back(const ProblemAttempt *attempt)
{
    return attempt->history.done - attempt->last_on_solution;
}
