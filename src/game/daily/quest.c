#include "game/daily/quest.h"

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

static void extend_line(const Puzzle *cube, Alg *line, int *holding, Move held)
{
    FaceTurns turns = face_turns(cube, holding, held);
    for (int i = 0; i < turns.count; i++) {
        bool in_a_row =
            line->count && move_same_layers(line->moves[line->count - 1], turns.moves[i]);
        /* A slice's two faces turn at once, so each may join the one before it: M M is M2. */
        if (in_a_row || turns.count == 2)
            alg_add_merged(cube, line, turns.moves[i]);
        else
            alg_add(line, turns.moves[i]);
    }
}

void quest_line(const Quest *quest, Alg *line)
{
    int holding = 0;
    for (size_t i = 0; i < quest->history.done; i++)
        extend_line(quest->history.puzzle, line, &holding, quest->history.moves.moves[i]);
}

static void route_from_start(Quest *quest)
{
    Alg solution = problem_solution(&quest->problem, quest->problem.minimum);
    quest->route.count = 0;
    alg_add_inverse(&quest->route, &solution);
    quest->route_is_exact = true;
}

void quest_start(Quest *quest, const Puzzle *cube, const Problem *problem)
{
    quest->problem = *problem;
    quest->holding = quest->turns = quest->hints = 0;
    history_reset(&quest->history, cube, &problem->start);
    route_from_start(quest);
}

void quest_free(Quest *quest)
{
    history_free(&quest->history);
    alg_free(&quest->route);
}

/* Keeps the route up with a move that has been made, and returns its face turns. */
static int follow(Quest *quest, Move made)
{
    const Puzzle *cube = quest->history.puzzle;
    FaceTurns turns = face_turns(cube, &quest->holding, made);
    for (int i = 0; i < turns.count; i++) {
        size_t before = quest->route.count;
        alg_add_merged(cube, &quest->route, turns.moves[i]);
        /* One turn cannot bring the cube more than one nearer. */
        quest->route_is_exact &= quest->route.count < before;
    }
    if (quest->history.done == 0)
        route_from_start(quest);
    return turns.count;
}

static void count_turns(Quest *quest, Move move)
{
    const History *history = &quest->history;
    int turns = follow(quest, move);
    Move before = history->done > 1 ? history->moves.moves[history->done - 2] : (Move){0};
    bool goes_on = before.amount && move_same_layers(before, move) &&
                   !move_equal(history->puzzle, before, move_inverse(move));
    quest->turns += goes_on ? 0 : turns;
}

void quest_turn(Quest *quest, Move move)
{
    history_turn(&quest->history, move);
    count_turns(quest, move);
}

bool quest_undo(Quest *quest, Move *made)
{
    if (!history_undo(&quest->history, made))
        return false;
    follow(quest, *made);
    return true;
}

bool quest_redo(Quest *quest, Move *made)
{
    if (!history_redo(&quest->history, made))
        return false;
    count_turns(quest, *made);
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

/* The line's last face may still be turned by the wrong amount: one more turn of it costs nothing.
 */
static bool is_on_solution(const Quest *quest, const Alg *line)
{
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

size_t quest_undos_back(const Quest *quest)
{
    Alg line = {0};
    size_t last_on = 0;
    int holding = 0;
    for (size_t i = 0; i < quest->history.done; i++) {
        extend_line(quest->history.puzzle, &line, &holding, quest->history.moves.moves[i]);
        last_on = is_on_solution(quest, &line) ? i + 1 : last_on;
    }
    alg_free(&line);
    return quest->history.done - last_on;
}
