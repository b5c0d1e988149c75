#include "ui/widgets/board.h"

/* In a window lower than this, the text gives way so that some picture remains. */
enum { LOW_AREA = 16 };

void board_free(Board *board)
{
    puzzle_view_free(board->view);
    board->view = NULL;
}

static void set_motion(const Board *board)
{
    const App *app = board->app;
    int speed = app->host->slow_link ? 0 : app->settings.values[SETTING_SPEED];
    puzzle_view_set_motion(board->view, speed, app->host->remote);
}

void board_show(Board *board, const Puzzle *puzzle, const State *state)
{
    board->puzzle = puzzle;
    if (board->view)
        puzzle_view_show(board->view, puzzle, state);
    else
        board->view = puzzle_view_create(puzzle, state);
    set_motion(board);
}

void board_turn(Board *board, Move move)
{
    set_motion(board);
    puzzle_view_turn(board->view, move, board->app->now);
    if (!board->is_silent && !move_is_rotation(board->puzzle, move))
        app_play_turn_sound(board->app);
}

void board_scramble(Board *board, const Puzzle *puzzle, const Alg *scramble)
{
    State solved = state_solved(puzzle);
    board_show(board, puzzle, &solved);
    puzzle_view_run(board->view, scramble->moves, scramble->count, board->app->now);
}

bool board_event(Board *board, const Event *event, void (*turn)(void *self, Move move, bool typed),
                 void *self)
{
    Gesture gesture = puzzle_view_pointer(board->view, event, board->app->now);
    for (int i = 0; i < gesture.move_count; i++)
        turn(self, gesture.moves[i], false);
    return gesture.taken;
}

Views board_views(const Board *board)
{
    return (Views)board->app->settings.values[SETTING_VIEWS];
}

int board_text_rows(Rect area, int wanted)
{
    return area.height < LOW_AREA ? area.height / 3 : wanted;
}

PictureLayout board_layout(const Board *board, const Look *look, Rect area, int text_rows)
{
    return picture_layout(board->puzzle, look, area, board_views(board), text_rows);
}

void board_draw_in(Board *board, Canvas *canvas, PictureLayout layout, const Marks *marks)
{
    /* Where a drag's release went to an overlay or another screen, its layer springs back. */
    if (!app_is_dragging(board->app))
        puzzle_view_pointer(board->view, &(Event){.kind = EVENT_RELEASE}, board->app->now);
    puzzle_view_draw(board->view, canvas, layout, marks, board->app->now);
}

Rect board_draw(Board *board, Canvas *canvas, Rect area, const Marks *marks, int text_rows)
{
    PictureLayout layout =
        board_layout(board, &canvas->look, area, board_text_rows(area, text_rows));
    board_draw_in(board, canvas, layout, marks);
    return layout.spare;
}

Milliseconds board_next_frame(const Board *board, Milliseconds other)
{
    return sooner(puzzle_view_next_frame(board->view), other);
}
