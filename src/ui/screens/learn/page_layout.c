#include "ui/screens/learn/page_layout.h"

#include "base/number.h"
#include "ui/screens/learn/page_picture.h"

enum {
    PANEL_WIDTH = 37,
    WIDEST_PANEL = 56,
    BLANK_ROWS = 2,   /* In a narrow window a page gives up these, to leave the puzzle room. */
    STEADY_ROWS = 19, /* In a wide one all pages take this many, so the picture stays put. */
    DIAGRAM_ROWS = 8, /* The fewest, with its caption. */
    MOST_DIAGRAM_ROWS = 14,
};

static int text_rows(App *app, const PageView *view, Rect area)
{
    bool is_wide = area.width >= WIDE_AREA;
    int rows = page_view_rows(app, view, is_wide ? PANEL_WIDTH : area.width - 2);
    if (!lesson_is_practice(view->lesson))
        rows = is_wide ? max_int(rows, STEADY_ROWS) : rows - BLANK_ROWS;
    return min_int(rows, area.height);
}

/* Takes the words' room out of the area: at its right, or in a narrow one at its foot. */
static Rect take_panel(Rect *area, int rows)
{
    if (area->width < WIDE_AREA) {
        area->height -= rows;
        return (Rect){area->x + 1, area->y + area->height, area->width - 2, rows};
    }
    int width = clamp_int(area->width / 3, PANEL_WIDTH, WIDEST_PANEL);
    int top = (area->height - rows) / 3;
    area->width -= width + 1;
    return (Rect){area->x + area->width, area->y + top, width, area->height - top};
}

/* Takes the diagram's room out of the area: at its foot, or in a flat one at its right. */
static Rect take_diagram(Rect *area)
{
    bool is_flat = area->width > 2 * area->height + DIAGRAM_ROWS;
    int rows = clamp_int(is_flat ? area->width / 5 : area->height * 5 / 11, DIAGRAM_ROWS,
                         MOST_DIAGRAM_ROWS);
    if (!is_flat) {
        area->height -= rows;
        return (Rect){area->x, area->y + area->height, area->width, rows};
    }
    area->width -= 2 * rows;
    return (Rect){area->x + area->width, area->y, 2 * rows, area->height};
}

/* Where there is room for only one of the two, the diagram has it until a move is made. */
static PictureLayout draw_diagram(const Board *board, Canvas *canvas, Rect area,
                                  const Lesson *lesson)
{
    CaseDiagram diagram = page_diagram(lesson->puzzle, lesson->page);
    Rect rest = area, room = take_diagram(&rest);
    PictureLayout layout = board_layout(board, &canvas->look, rest, 0);
    if (rect_is_empty(board_views(board) == VIEWS_NET ? layout.net : layout.solid) ||
        rect_is_empty(diagram_extent(lesson->puzzle, &canvas->look, &diagram, room))) {
        if (lesson_has_moves(lesson))
            return board_layout(board, &canvas->look, area, 0);
        layout = (PictureLayout){0};
        room = area;
    }
    diagram_draw(canvas, lesson->puzzle, &lesson->page->state, &diagram, room);
    return layout;
}

Rect page_draw_pictures(Board *board, Canvas *canvas, Rect area, const PageView *view,
                        const Marks *marks)
{
    const Lesson *lesson = view->lesson;
    int rows = board_text_rows(area, text_rows(board->app, view, area));
    PictureLayout layout = board_layout(board, &canvas->look, area, rows);
    Rect panel = rect_intersection(layout.spare, rect_inset(area, 1, 0));
    bool has_diagram = page_needs_diagram(lesson->teacher, lesson->page);
    bool is_cut = !view->hint && panel.height < page_view_least_rows(board->app, view, panel.width);
    if (has_diagram || is_cut) {
        panel =
            take_panel(&area, area.width < WIDE_AREA ? rows : text_rows(board->app, view, area));
        layout = has_diagram ? draw_diagram(board, canvas, area, lesson)
                             : board_layout(board, &canvas->look, area, 0);
    }
    board_draw_in(board, canvas, layout, marks);
    return panel;
}
