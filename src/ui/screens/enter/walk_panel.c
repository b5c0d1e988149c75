/* The puzzle as it should look in the hand, and what to do to it next. */
#include "ui/screens/enter/enter_view.h"
#include "ui/widgets/hint_panel.h"

/* The move in words takes a row more than a hint in the game, and so does the count of moves. */
enum { WALK_ROWS = HINT_ROWS + 2 };

static void draw_finish(Flow *flow, const Walkthrough *walk)
{
    size_t turns = alg_turn_count(walk->follower.puzzle, &walk->plan.moves);
    flow_text(flow, PEN_GOOD, "Solved");
    flow_text(flow, PEN_TEXT, " in %zu turn%s. Well done!\n", turns, plural((int64_t)turns));
    flow_space(flow, 2);
    flow_action(flow, "find-slip", "mine does not match");
    flow_line(flow);
    flow_action(flow, "start-over", "enter another");
}

static void draw_footer(Flow *flow, const Walkthrough *walk, bool from_behind)
{
    if (from_behind) {
        flow_text(flow, PEN_WARNING, "From behind and below. Keep your hold.");
        return;
    }
    flow_text(flow, PEN_DIM, "Move %zu of %zu", walk->follower.index + 1, walk->plan.moves.count);
    flow_gap(flow, 2);
    Flow trial = flow_trial(flow);
    flow_action(&trial, "find-slip", "mine does not match");
    flow_action(flow, "find-slip", trial.y == flow->y ? "mine does not match" : "mine differs");
}

Move enter_turn_round(const Puzzle *puzzle)
{
    return move_rotation(puzzle, puzzle->upright_axis,
                         puzzle->axes[puzzle->upright_axis].step_count / 2);
}

Rect enter_draw_puzzle(Enter *enter, Canvas *canvas, Rect area, State state, Marks marks)
{
    const Puzzle *puzzle = enter->real->puzzle;
    if (enter->from_behind) {
        /* Letters and an arrow would name the sides as the picture has them, not as they are held.
         */
        Marks behind = {.from_below = true, .no_face_letters = true};
        Move round = enter_turn_round(puzzle);
        for (int place = 0; place < puzzle->place_count; place++)
            behind.places[move_landing(puzzle, round, (PlaceId)place)] = marks.places[place];
        marks = behind;
        state_turn(puzzle, &state, round);
    }
    board_show(&enter->board, puzzle, &state);
    area.height--;
    return board_draw(&enter->board, canvas, area, &marks, WALK_ROWS);
}

/* A short solution has no sequences to learn, so it is shown as one line. */
static Hint hint_of(const Walkthrough *walk, const PlanEntry *entry)
{
    Hint hint = follower_hint(&walk->follower, entry);
    if (!walk->teacher) {
        hint.moves.count = 0;
        alg_add_all(&hint.moves, &walk->plan.moves);
        hint.index = walk->follower.index;
    }
    return hint;
}

void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area)
{
    const Walkthrough *walk = &enter->real->walk;
    const PlanEntry *entry = plan_entry_at(&walk->plan, walk->follower.index);
    Hint hint = entry ? hint_of(walk, entry) : (Hint){0};
    Marks marks = hint_marks(walk->follower.puzzle, &hint, REVEAL_MOVE);
    if (enter->dims)
        hint_dim(&marks, walk->teacher, &hint, &walk->follower.state);
    Flow flow = flow_in(enter->app, canvas,
                        enter_draw_puzzle(enter, canvas, area, walk->follower.state, marks));
    if (!entry) {
        draw_finish(&flow, walk);
        return;
    }
    flow.area.height--;
    flow_hint(&flow, walk->follower.puzzle, &hint, REVEAL_MOVE);
    flow.area.height++;
    alg_free(&hint.moves);
    draw_footer(&flow, walk, enter->from_behind);
}
