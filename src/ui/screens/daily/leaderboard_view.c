#include "ui/screens/daily/leaderboard_view.h"

#include "base/number.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scroll_bar.h"

#include <stdio.h>

enum { RANK_WIDTH = 6, SHORTEST_NAME_WIDTH = 8, FIGURE_WIDTH = 6, SOLUTION_WIDTH = 12 };
enum { MOVES, HINTS, TURNS, STREAK, FIGURES };

/* Where each part of a row starts. A narrow window loses them from the right. */
typedef struct {
    int name_width, figures, figure_count, solution, solution_width;
} Columns;

void leaderboard_view_show(LeaderboardView *view, Leaderboard board)
{
    leaderboard_free(&view->board);
    *view = (LeaderboardView){.board = board, .rows = view->rows};
    for (size_t i = 0; i < board.count; i++)
        if (board.standings[i].is_own)
            view->selected = (int)i;
}

void leaderboard_view_select(LeaderboardView *view, int row)
{
    view->selected = clamp_int(row, 0, (int)view->board.count - 1);
}

static Columns columns_in(int width)
{
    Columns columns = {.name_width = clamp_int(width - RANK_WIDTH - FIGURES * FIGURE_WIDTH - 1,
                                               SHORTEST_NAME_WIDTH, LONGEST_NAME)};
    columns.figures = RANK_WIDTH + columns.name_width;
    columns.figure_count = min_int(FIGURES, (width - columns.figures) / FIGURE_WIDTH);
    columns.solution = columns.figures + FIGURES * FIGURE_WIDTH + 4;
    columns.solution_width =
        width - columns.solution >= SOLUTION_WIDTH ? width - columns.solution : 0;
    return columns;
}

/* The streak's column is one wider, for its heading. */
static void draw_figure(Canvas *canvas, Rect row, const Columns *columns, int figure, Pen pen,
                        const char *text)
{
    Rect cells = {row.x + columns->figures + figure * FIGURE_WIDTH, row.y,
                  FIGURE_WIDTH + (figure == STREAK), 1};
    if (figure < columns->figure_count)
        canvas_text_aligned(canvas, cells, ALIGN_RIGHT, pen, text);
}

static void draw_headings(const Leaderboard *board, Canvas *canvas, Rect row,
                          const Columns *columns)
{
    static const char *const headings[FIGURES] = {"Moves", "Hints", "Turns", "Streak"};
    canvas_text(canvas, row.x + RANK_WIDTH, row.y, columns->name_width, PEN_DIM, "Name");
    for (int figure = 0; figure < FIGURES; figure++)
        draw_figure(canvas, row, columns, figure, PEN_DIM, headings[figure]);
    if (board->shows_solutions && columns->solution_width)
        canvas_text(canvas, row.x + columns->solution, row.y, columns->solution_width, PEN_DIM,
                    "Solution");
}

static void draw_row(const LeaderboardView *view, int index, Canvas *canvas, Rect row,
                     const Columns *columns, int minimum)
{
    const Standing *standing = &view->board.standings[index];
    bool selected = index == view->selected;
    Pen plain = selected ? PEN_SELECTION : PEN_TEXT, dim = selected ? PEN_SELECTION : PEN_DIM;
    canvas_fill(canvas, row, ' ', plain);
    canvas_printf(canvas, row.x, row.y, RANK_WIDTH, dim, "%*d", RANK_WIDTH - 2, standing->rank);
    canvas_text(canvas, row.x + RANK_WIDTH, row.y, columns->name_width,
                standing->is_own && !selected ? PEN_ACCENT : plain, standing->name.text);
    const int figures[FIGURES] = {standing->record, standing->hints, standing->turns,
                                  standing->streak};
    for (int figure = 0; figure < FIGURES; figure++) {
        bool is_best = figure == MOVES && standing->record == minimum;
        char text[24];
        snprintf(text, sizeof text, "%s%d", is_best ? "★ " : "", figures[figure]);
        draw_figure(canvas, row, columns, figure,
                    figures[figure] == 0   ? dim
                    : is_best && !selected ? PEN_GOOD
                                           : plain,
                    figure == STREAK && !standing->streak ? "late" : text);
    }
    if (columns->solution_width)
        canvas_text(canvas, row.x + columns->solution, row.y, columns->solution_width, plain,
                    leaderboard_solution(&view->board, standing));
}

static void add_note(Flow *flow, const LeaderboardView *view)
{
    const Leaderboard *board = &view->board;
    const Standing *standing = &board->standings[view->selected];
    const char *solution = leaderboard_solution(board, standing);
    flow_text(flow, PEN_DIM, "%zu %s solved it. ", board->count,
              board->count == 1 ? "player has" : "players have");
    if (!board->shows_solutions) {
        flow_text(flow, PEN_DIM, "You see their solutions once you have too.");
    } else if (*solution) {
        flow_text(flow, PEN_DIM, "%s: ", standing->is_own ? "Yours" : standing->name.text);
        flow_text(flow, PEN_TEXT, "%s", solution);
    }
}

void leaderboard_view_draw(LeaderboardView *view, App *app, Canvas *canvas, Rect area, int minimum,
                           Handler *choose)
{
    int count = (int)view->board.count;
    if (count == 0) {
        canvas_paragraph(canvas, area, PEN_TEXT, "Nobody has solved this one yet.");
        return;
    }
    int note_rows = area.height >= 20 ? 4 : area.height >= 8 ? 2 : 1, gap = note_rows > 1;
    view->rows = max_int(1, area.height - 1 - gap - note_rows);
    view->top = scroll_to_show(view->top, view->selected, view->rows, count);
    Rect row = {area.x, area.y, area.width - 1, 1};
    Columns columns = columns_in(row.width);
    draw_headings(&view->board, canvas, row, &columns);
    for (int i = view->top; i < min_int(count, view->top + view->rows); i++) {
        row.y++;
        draw_row(view, i, canvas, row, &columns, minimum);
        app_hot(app, row, choose, i);
    }
    draw_scroll_bar(app, canvas, (Rect){area.x + row.width, area.y + 1, 1, view->rows}, view->top,
                    count, choose);
    Flow note = flow_in(app, canvas, (Rect){area.x, row.y + 1 + gap, area.width, note_rows});
    add_note(&note, view);
}
