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
    BUTTONS_WIDTH = 18,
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
    area->width -= width + 2; /* With a column free on each side of the words. */
    return (Rect){area->x + area->width + 1, area->y + top, width, area->height - top};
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

/* Returns the diagram's room. Where only one of the two fits, the diagram has the area until a move
 * is made. */
static Rect share_with_diagram(const Board *board, const Look *look, Rect area,
                               const Lesson *lesson, const CaseDiagram *diagram,
                               PictureLayout *layout)
{
    Rect rest = area, room = take_diagram(&rest);
    PictureLayout shared = board_layout(board, look, rest, 0);
    if (!rect_is_empty(board_views(board) == VIEWS_NET ? shared.net : shared.solid) &&
        !rect_is_empty(diagram_extent(diagram, look, room))) {
        *layout = shared;
        return room;
    }
    if (lesson_has_moves(lesson))
        return (Rect){0};
    *layout = (PictureLayout){0};
    return area;
}

/* The corner under the words and beside the buttons, or nothing where they leave too little. */
static Rect free_corner(App *app, const PageView *view, Rect panel)
{
    int rows = panel.height - page_view_least_rows(app, view, panel.width);
    rows -= rows > DIAGRAM_ROWS; /* A blank one above the moves. */
    rows = min_int(min_int(rows, (panel.width - BUTTONS_WIDTH) / 2 + 1), MOST_DIAGRAM_ROWS);
    if (rows < DIAGRAM_ROWS)
        return (Rect){0};
    return (Rect){panel.x + BUTTONS_WIDTH, panel.y + panel.height - rows,
                  panel.width - BUTTONS_WIDTH, rows};
}

/* Where the diagram needs it, the panel moves up, as far as row `top`. Empty if that is not enough.
 */
static Rect corner_for_diagram(App *app, const PageView *view, const CaseDiagram *diagram,
                               const Look *look, int top, Rect *panel)
{
    for (Rect raised = *panel; raised.y >= top; raised.y--, raised.height++) {
        Rect corner = free_corner(app, view, raised);
        if (!rect_is_empty(diagram_extent(diagram, look, corner))) {
            *panel = raised;
            return corner;
        }
    }
    return (Rect){0};
}

Rect page_draw_pictures(Board *board, Canvas *canvas, Rect area, PageView *view, const Marks *marks)
{
    const Lesson *lesson = view->lesson;
    bool is_wide = area.width >= WIDE_AREA;
    int wanted = text_rows(board->app, view, area), rows = board_text_rows(area, wanted);
    PictureLayout layout = board_layout(board, &canvas->look, area, rows);
    Rect panel = rect_intersection(layout.spare, rect_inset(area, 1, 0));
    bool has_diagram = page_needs_diagram(lesson->teacher, lesson->page);
    bool is_cut = !view->hint && panel.height < page_view_least_rows(board->app, view, panel.width);
    if (has_diagram || is_cut) {
        panel = take_panel(&area, is_wide ? wanted : rows);
        layout = board_layout(board, &canvas->look, area, 0);
    }
    if (has_diagram) {
        CaseDiagram diagram = page_diagram(lesson->teacher, lesson->page);
        Rect room =
            is_wide ? corner_for_diagram(board->app, view, &diagram, &canvas->look, area.y, &panel)
                    : (Rect){0};
        if (!rect_is_empty(room))
            view->diagram_rows = room.height;
        else
            room = share_with_diagram(board, &canvas->look, area, lesson, &diagram, &layout);
        diagram_draw(&diagram, canvas, room);
    }
    board_draw_in(board, canvas, layout, marks);
    return panel;
}
