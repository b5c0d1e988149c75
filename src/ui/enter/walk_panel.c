/* The puzzle as it should look in the hand, and what to do to it next. */
#include "ui/enter/enter.h"

#include "ui/hint_panel.h"

/* The move in words takes a row more than a hint in the game, and so does the count of moves. */
enum { WALK_ROWS = HINT_ROWS + 2 };

static void draw_finish(Flow *flow, const Walk *walk)
{
    size_t turns = alg_turn_count(walk->puzzle, &walk->plan.moves);
    flow_text(flow, PEN_GOOD, "Solved");
    flow_text(flow, PEN_TEXT, " in %zu turn%s. Well done!\n", turns, plural((int64_t)turns));
    flow_text(flow, PEN_DIM, "If yours is not, a turn went astray: enter it again as it is now.\n");
    flow_space(flow, 1);
    flow_action(flow, "start-over", "enter another");
}

static void draw_footer(Flow *flow, const Walk *walk)
{
    flow_text(flow, PEN_DIM, "Move %zu of %zu", walk->position + 1, walk->plan.moves.count);
    flow_gap(flow, ACTION_GAP);
    flow_action(flow, "holding", "how to hold it");
}

void enter_draw_walk(Enter *enter, Canvas *canvas, Rect area)
{
    const Walk *walk = &enter->desk->walk;
    Hint hint;
    bool more = walk_hint(walk, &hint);
    Marks marks = more ? hint_marks(walk->puzzle, &hint, REVEAL_MOVE) : (Marks){0};
    board_show(&enter->board, walk->puzzle, &walk->state);
    area.height--;
    Rect panel = board_draw(&enter->board, canvas, area, &marks, WALK_ROWS);
    Flow flow = flow_in(enter->app, canvas, panel);
    if (!more) {
        draw_finish(&flow, walk);
        return;
    }
    flow.area.height--;
    flow_hint(&flow, walk->puzzle, &hint, REVEAL_MOVE);
    flow.area.height++;
    draw_footer(&flow, walk);
}
