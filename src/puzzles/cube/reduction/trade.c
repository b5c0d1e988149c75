#include "puzzles/cube/reduction/trade.h"

/* A trade that starts with the layers that have just turned would look like a mistake, so any other
 * is preferred. */
enum { COST_OF_REPEATING = 100 };

static Move face_turn(const Puzzle *puzzle, int face, int steps)
{
    return move_of_face(puzzle, face, 0, 0, steps);
}

void add_face_turn(const Puzzle *puzzle, Alg *alg, int face, int steps)
{
    if (steps != 0)
        alg_add(alg, face_turn(puzzle, face, steps));
}

static State with_face_turned(const Puzzle *puzzle, State state, int face, int steps)
{
    if (steps != 0)
        state_turn(puzzle, &state, face_turn(puzzle, face, steps));
    return state;
}

static int cost_of(const Planner *planner, const Trade *trade)
{
    Move first = trade->to_steps     ? face_turn(planner->puzzle, trade->to, trade->to_steps)
                 : trade->from_steps ? face_turn(planner->puzzle, trade->from, trade->from_steps)
                                     : trade->slice;
    return (trade->from_steps != 0) + (trade->to_steps != 0) + (trade->steps != 0 ? 3 : 1) +
           (repeats_layers(planner, first) ? COST_OF_REPEATING : 0);
}

static void try_endings(TradeSearch *search, Trade trade, const State *sliced)
{
    const Puzzle *puzzle = search->centre->puzzle;
    for (trade.steps = 0; trade.steps < puzzle->step_count; trade.steps++) {
        if (!(search->endings & (1U << trade.steps)))
            continue;
        State state = with_face_turned(puzzle, *sliced, trade.to, trade.steps);
        if (trade.steps != 0)
            state_turn(puzzle, &state, move_inverse(trade.slice));
        search->trade = trade;
        trade.gain = search->gain(search, &state);
        if (trade.gain <= 0 || !finished_centres_are_whole(search->centre, &state))
            continue;
        trade.cost = cost_of(search->planner, &trade);
        if (search->best.gain == 0 ||
            trade.cost * search->best.gain < search->best.cost * trade.gain)
            search->best = trade;
    }
}

static void try_slices(TradeSearch *search, Trade trade, const State *ready)
{
    const Puzzle *puzzle = search->centre->puzzle;
    PlaceId on_source = puzzle_place(puzzle, trade.from, 0, 0);
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        for (int steps = 1; steps < puzzle->step_count; steps++) {
            if (puzzle->places[puzzle->landing[axis][steps][on_source]].face != trade.to)
                continue;
            for (int layer = 1; layer <= bar_length(puzzle); layer++) {
                Move layers = {(uint8_t)axis, (uint8_t)layer, (uint8_t)layer, 0};
                trade.slice = move_with_amount(puzzle, layers, steps);
                State sliced = *ready;
                state_turn(puzzle, &sliced, trade.slice);
                if (!search->promises || search->promises(search, &sliced))
                    try_endings(search, trade, &sliced);
            }
        }
    }
}

void trade_search(TradeSearch *search, int from, int to)
{
    const Puzzle *puzzle = search->centre->puzzle;
    if (from == to || face_has_finished_centre(search->centre, from) ||
        face_has_finished_centre(search->centre, to))
        return;
    Trade trade = {.from = from, .to = to};
    for (trade.to_steps = 0; trade.to_steps < puzzle->step_count; trade.to_steps++) {
        State turned = with_face_turned(puzzle, search->planner->state, to, trade.to_steps);
        for (trade.from_steps = 0; trade.from_steps < puzzle->step_count; trade.from_steps++) {
            State ready = with_face_turned(puzzle, turned, from, trade.from_steps);
            try_slices(search, trade, &ready);
        }
    }
}

State trade_to_task(const Planner *planner, const Trade *trade, PieceTask *task)
{
    const Puzzle *puzzle = planner->puzzle;
    add_face_turn(puzzle, &task->setup, trade->to, trade->to_steps);
    add_face_turn(puzzle, &task->setup, trade->from, trade->from_steps);
    alg_add(&task->moves, trade->slice);
    State sliced = planner->state;
    alg_apply(puzzle, &task->setup, &sliced);
    alg_apply(puzzle, &task->moves, &sliced);
    if (trade->steps != 0) {
        add_face_turn(puzzle, &task->moves, trade->to, trade->steps);
        alg_add(&task->moves, move_inverse(trade->slice));
        task->sequence = TRADE_NAME;
    }
    return sliced;
}

PlaceId trade_source(const Puzzle *puzzle, const Trade *trade, PlaceId place)
{
    if (trade->steps != 0) {
        place = move_landing(puzzle, trade->slice, place);
        place = move_landing(puzzle, face_turn(puzzle, trade->to, -trade->steps), place);
    }
    return move_landing(puzzle, move_inverse(trade->slice), place);
}

void trade_mark(const Puzzle *puzzle, const Trade *trade, PlaceId place, PieceTask *task)
{
    place_set_add(&task->marks.piece, move_landing(puzzle, move_inverse(trade->slice), place));
    place_set_add(&task->marks.goal, place);
}

void trade_mark_arrivals(const Planner *planner, const CentreInProgress *centre, const Trade *trade,
                         PieceTask *task)
{
    const Puzzle *puzzle = centre->puzzle;
    State ready = planner->state;
    alg_apply(puzzle, &task->setup, &ready);
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        PlaceId source = trade_source(puzzle, trade, place);
        if (puzzle->places[place].face == trade->to && puzzle->places[source].face == trade->from &&
            is_centre_place(puzzle, place) && ready.stickers[source] == centre->colour) {
            place_set_add(&task->marks.piece, source);
            place_set_add(&task->marks.goal, place);
        }
    }
}
