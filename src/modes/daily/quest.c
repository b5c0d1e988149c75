#include "modes/daily/quest.h"

#include "base/number.h"

typedef struct {
    Move moves[2];
    int count;
} FaceTurns;

/* A move that takes the middle layer is a rotation, less the faces that it leaves behind. */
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
static bool is_on_solution(const Quest *quest)
{
    const Alg *line = &quest->line;
    if (line->count > (size_t)quest->problem.minimum)
        return false;
    for (size_t i = 0; i < line->count; i++) {
        Move wanted = quest->problem.solution[i];
        if (i + 1 < line->count ? !move_equal(quest->history.puzzle, line->moves[i], wanted)
                                : !move_same_layers(line->moves[i], wanted))
            return false;
    }
    return true;
}

/* Brings the line up to the move at `index` of the history. */
static FaceTurns extend_line(Quest *quest, size_t index)
{
    const Puzzle *cube = quest->history.puzzle;
    Alg *line = &quest->line;
    FaceTurns turns = face_turns(cube, &quest->holding, quest->history.moves.moves[index]);
    for (int i = 0; i < turns.count; i++) {
        bool in_a_row =
            line->count && move_same_layers(line->moves[line->count - 1], turns.moves[i]);
        /* A slice's two faces turn at once, so each may join the one before it: M M is M2. */
        if (in_a_row || turns.count == 2)
            alg_add_merged(cube, line, turns.moves[i]);
        else
            alg_add(line, turns.moves[i]);
    }
    if (is_on_solution(quest))
        quest->last_on_solution = index + 1;
    return turns;
}

static void extend_route(Quest *quest, FaceTurns turns)
{
    for (int i = 0; i < turns.count; i++) {
        size_t before = quest->route.count;
        alg_add_merged(quest->history.puzzle, &quest->route, turns.moves[i]);
        /* One turn cannot bring the cube more than one nearer. */
        quest->route_is_exact &= quest->route.count < before;
    }
}

/* Merged turns cannot be told apart again, so after an undo the line is made anew. */
static void retrace(Quest *quest)
{
    quest->holding = 0;
    quest->line.count = quest->last_on_solution = 0;
    for (size_t i = 0; i < quest->history.done; i++)
        extend_line(quest, i);
    if (quest->history.done > 0)
        return;
    Alg solution = problem_solution(&quest->problem, quest->problem.minimum);
    quest->route.count = 0;
    alg_add_inverse(&quest->route, &solution);
    quest->route_is_exact = true;
}

void quest_start(Quest *quest, const Puzzle *cube, const Problem *problem)
{
    quest->problem = *problem;
    quest->turns = quest->hints = 0;
    history_reset(&quest->history, cube, &problem->start);
    retrace(quest);
}

void quest_free(Quest *quest)
{
    history_free(&quest->history);
    alg_free(&quest->line);
    alg_free(&quest->route);
}

static void follow(Quest *quest, Move made)
{
    const History *history = &quest->history;
    FaceTurns turns = extend_line(quest, history->done - 1);
    extend_route(quest, turns);
    const Move *before = history->done > 1 ? &history->moves.moves[history->done - 2] : NULL;
    bool goes_on = before && move_same_layers(*before, made) &&
                   !move_equal(history->puzzle, *before, move_inverse(made));
    quest->turns += goes_on ? 0 : turns.count;
}

void quest_turn(Quest *quest, Move move)
{
    history_turn(&quest->history, move);
    follow(quest, move);
}

void quest_undo(Quest *quest, size_t count)
{
    for (Move made; count > 0 && history_undo(&quest->history, &made); count--)
        extend_route(quest, face_turns(quest->history.puzzle, &quest->holding, made));
    retrace(quest);
}

bool quest_redo(Quest *quest, Move *made)
{
    if (!history_redo(&quest->history, made))
        return false;
    follow(quest, *made);
    return true;
}

bool quest_is_solved(const Quest *quest)
{
    return state_is_solved(quest->history.puzzle, &quest->history.state);
}

Move quest_next_move(const Quest *quest)
{
    Move last = quest->route.moves[quest->route.count - 1];
    return move_as_held(quest->history.puzzle, quest->holding, move_inverse(last));
}

void quest_see_hint(Quest *quest)
{
    int minimum = quest->problem.minimum;
    int nearer = quest->route.count < (size_t)minimum ? minimum - (int)quest->route.count : 0;
    quest->hints = max_int(quest->hints, min_int(nearer + 1, minimum));
}

size_t quest_undos_back(const Quest *quest)
{
    return quest->history.done - quest->last_on_solution;
}
