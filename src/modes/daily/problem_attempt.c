#include "modes/daily/problem_attempt.h"

#include "base/memory.h"

#include <stdlib.h>

enum { TAIL_LENGTH = 3 };

/* What an undo restores, since merged turns cannot be told apart again. A move changes no more of
 * the line than its tail. */
struct LineBefore {
    uint32_t length, last_on_solution;
    Move tail[TAIL_LENGTH];
};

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
static bool is_on_solution(const ProblemAttempt *attempt)
{
    const Puzzle *cube = attempt->history.puzzle;
    const Problem *problem = &attempt->problem;
    size_t length = attempt->line.count;
    if (length == 0 || length > (size_t)problem->minimum)
        return length == 0;
    State reached = problem->start, wanted = problem->start;
    for (size_t i = 0; i < length; i++)
        state_turn(cube, &reached, attempt->line.moves[i]);
    for (size_t i = 0; i + 1 < length; i++)
        state_turn(cube, &wanted, problem->solution[i]);
    Move quarter = move_with_amount(cube, problem->solution[length - 1], 1);
    for (int quarters = 1; quarters <= 3; quarters++) {
        state_turn(cube, &wanted, quarter);
        if (state_equal(&reached, &wanted))
            return true;
    }
    return false;
}

static size_t tail_start(const Alg *line)
{
    return line->count > TAIL_LENGTH ? line->count - TAIL_LENGTH : 0;
}

static void remember_line(ProblemAttempt *attempt, size_t index)
{
    const Alg *line = &attempt->line;
    LineBefore before = {.length = (uint32_t)line->count,
                         .last_on_solution = (uint32_t)attempt->last_on_solution};
    for (size_t i = tail_start(line); i < line->count; i++)
        before.tail[i - tail_start(line)] = line->moves[i];
    attempt->before = reserve(attempt->before, &attempt->before_capacity, index + 1, sizeof before);
    attempt->before[index] = before;
}

static void restore_line(ProblemAttempt *attempt, size_t index)
{
    Alg *line = &attempt->line;
    const LineBefore *before = &attempt->before[index];
    line->count = before->length;
    for (size_t i = tail_start(line); i < line->count; i++)
        line->moves[i] = before->tail[i - tail_start(line)];
    attempt->last_on_solution = before->last_on_solution;
}

static bool has_face_at(const Alg *line, size_t from_end, Move turn)
{
    return line->count >= from_end && move_same_layers(line->moves[line->count - from_end], turn);
}

/* Brings the line up to the move at `index` of the history. */
static FaceTurns extend_line(ProblemAttempt *attempt, size_t index)
{
    const Puzzle *cube = attempt->history.puzzle;
    Alg *line = &attempt->line;
    remember_line(attempt, index);
    FaceTurns turns = face_turns(cube, &attempt->holding, attempt->history.moves.moves[index]);
    for (int i = 0; i < turns.count; i++) {
        Move turn = turns.moves[i];
        /* A slice's two faces turn at once, so each may join the one before it: M M is M2. */
        if (has_face_at(line, 1, turn) || (turns.count == 2 && has_face_at(line, 2, turn)))
            alg_add_merged(cube, line, turn);
        else
            alg_add(line, turn);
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

static void go_to_start(ProblemAttempt *attempt)
{
    attempt->holding = 0;
    attempt->line.count = attempt->last_on_solution = 0;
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
    go_to_start(attempt);
}

void problem_attempt_free(ProblemAttempt *attempt)
{
    history_free(&attempt->history);
    alg_free(&attempt->line);
    alg_free(&attempt->route);
    free(attempt->before);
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
    for (Move made; count > 0 && history_undo(&attempt->history, &made); count--) {
        extend_route(attempt, face_turns(attempt->history.puzzle, &attempt->holding, made));
        restore_line(attempt, attempt->history.done);
    }
    if (attempt->history.done == 0)
        go_to_start(attempt);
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
