#include "ui/screens/enter/face_layout.h"

#include "base/number.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { FACE_PERCENT = 45, LEAST_TEXT_ROWS = 7, WIDEST_TEXT = 64 };

void flow_colour(Flow *flow, Colour colour, Pen pen, const char *after)
{
    const char *name = colour_name(colour);
    char action[32], label[48];
    snprintf(action, sizeof action, "paint-%.*s", (int)strcspn(name, " "), name);
    snprintf(label, sizeof label, " %s %s ", app_key(flow->app, action).text, name);
    if (flow->x + utf8_width(label) + utf8_width(after) > flow->area.width)
        flow_line(flow);
    flow_offer(flow, flow_word(flow, pen_sticker(colour), label), action);
    flow_word(flow, pen, after);
}

static int rows_for(const Enter *enter, FacePart *part, int width)
{
    Flow trial = flow_in(enter->app, NULL, (Rect){0, 0, width, LEAST_TEXT_ROWS});
    part(&trial, enter->real);
    return flow_rows_used(&trial);
}

static void draw_part(const Enter *enter, Canvas *canvas, FacePart *part, Rect rect)
{
    Flow flow = flow_in(enter->app, canvas, rect);
    part(&flow, enter->real);
}

static void draw_caption(const Enter *enter, Canvas *canvas, FacePart *caption, Rect rect)
{
    Flow trial = flow_in(enter->app, NULL, rect);
    caption(&trial, enter->real);
    int width = trial.y > 0 ? rect.width : trial.x - 1;
    draw_part(enter, canvas, caption, rect_centred(rect, width, rect.height));
}

static Rect take_bottom(Rect *area, int rows)
{
    int height = clamp_int(rows, 0, area->height);
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

/* Parts the area into a column for the large face, which is left in it, and one for the rest. */
static Rect take_right(Rect *area)
{
    int width = area->width - area->width * FACE_PERCENT / 100;
    area->width -= width;
    return (Rect){area->x + area->width + 1, area->y, width - 1, area->height};
}

void enter_draw_face(Enter *enter, Canvas *canvas, Rect area, const FaceLayout *parts)
{
    const RealPuzzle *real = enter->real;
    Marks marks = parts->marks;
    State state = parts->painted.stickers;
    /* A picture takes only real colours, so what is not painted is hidden by a mark. */
    for (int place = 0; place < real->puzzle->place_count; place++) {
        if (state.stickers[place] == UNPAINTED) {
            state.stickers[place] = 0;
            marks.places[place] = MARK_GREY;
        }
    }
    marks.places[parts->painted.cursor] |= MARK_CURSOR;
    area = rect_inset(area, 1, 0);
    take_bottom(&area, 1);
    draw_part(enter, canvas, parts->colours,
              take_bottom(&area, rows_for(enter, parts->colours, area.width)));

    bool side_by_side = area.width >= WIDE_AREA;
    Rect side = side_by_side ? take_right(&area) : area;
    int text_width = min_int(side.width, WIDEST_TEXT);
    int text_rows = max_int(rows_for(enter, parts->advice, text_width), LEAST_TEXT_ROWS);
    Rect text = take_bottom(side_by_side ? &side : &area, text_rows);
    text.width = text_width;
    draw_part(enter, canvas, parts->advice, text);
    Rect caption = take_bottom(&area, 2);

    View face = {VIEW_FACE, real->puzzle, canvas->look, area,
                 .face = real->puzzle->places[parts->painted.cursor].face};
    enter->large_face = face;
    face.state = &state;
    face.marks = &marks;
    view_draw(&face, canvas);
    Rect drawn = view_extent(&face);
    if (!rect_is_empty(drawn))
        caption.y = drawn.y + drawn.height;
    draw_caption(enter, canvas, parts->caption, caption);
    PictureLayout layout = {0};
    if (side_by_side && !rect_is_empty(picture_net_extent(real->puzzle, &canvas->look, side)))
        layout.net = side;
    if (rect_is_empty(drawn) && rect_is_empty(layout.net))
        canvas_paragraph(canvas, area, PEN_WARNING, "Make the window larger to see the face.");
    board_show(&enter->board, real->puzzle, &state);
    puzzle_view_draw(enter->board.view, canvas, layout, &marks, enter->app->now);
}
