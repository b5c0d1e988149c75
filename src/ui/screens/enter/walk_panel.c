/* The puzzle as it should look in the hand, and what to do to it next. */
#include "ui/screens/enter/enter.h"

#include "ui/widgets/hint_panel.h"

/* The move in words takes a row more than a hint in the game, and so does the count of moves. */
enum { WALK_ROWS = HINT_ROWS + 2 };

static void draw_finish(Flow *flow, const Walkthrough *walk)
{
    size_t turns = alg_turn_count(walk->follower.puzzle, &walk->plan.moves);
    flow_text(flow, PEN_GOOD, "Solved");
    flow_text(flow, PEN_TEXT, " in %zu turn%s. Well done!\n", turns, plural((int64_t)turns));
    flow_text(flow, PEN_DIM, "If yours is not, a turn went astray: enter it again as it is now.\n");
    flow_space(flow, 1);
    flow_action(flow, "start-over", "enter another");
}

static void draw_footer(Flow *flow, const Walkthrough *walk, bool from_behind)
{
    if (from_behind) {
        flow_text(flow, PEN_WARNING, "From behind and below. Keep your hold.");
        return;
    }
    flow_text(flow, PEN_DIM, "Move %zu of %zu", walk->follower.index + 1, walk->plan.moves.count);
    flow_gap(flow, ACTION_GAP);
    flow_action(flow, "holding", "how to hold it");
}

Move enter_turn_round(const Puzzle *puzzle)
{
    return move_rotation(puzzle, puzzle->upright_axis,
                         puzzle->axes[puzzle->upright_axis].step_count / 2);
}

/* Letters and an arrow would name the sides as the picture has them, and not as they are held. */
static Marks marks_from_behind(const Puzzle *puzzle, Hint hint)
{
    plan_marks_follow(puzzle, &hint.marks, enter_turn_round(puzzle));
    Marks marks = hint_marks(puzzle, &hint, REVEAL_AIM);
    marks.from_below = marks.no_face_letters = true;
    return marks;
}

void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area)
{
    const Walkthrough *walk = &enter->real->walk;
    const PlanEntry *entry = plan_entry_at(&walk->plan, walk->follower.index);
    Hint hint = entry ? follower_hint(&walk->follower, entry) : (Hint){0};
    Marks marks = hint_marks(walk->follower.puzzle, &hint, REVEAL_MOVE);
    State shown = walk->follower.state;
    if (enter->from_behind) {
        marks = marks_from_behind(walk->follower.puzzle, hint);
        state_turn(walk->follower.puzzle, &shown, enter_turn_round(walk->follower.puzzle));
    }
    if (enter->dims)
        hint_dim(&marks, walk->teacher, &hint, &shown);
    board_show(&enter->board, walk->follower.puzzle, &shown);
    area.height--;
    Rect panel = board_draw(&enter->board, canvas, area, &marks, WALK_ROWS);
    Flow flow = flow_in(enter->app, canvas, panel);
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
