/* Sharing an area among the two views and a screen's text. */
#include "render/picture.h"

#include "base/number.h"
#include "model/descriptor.h"
#include "render/cells/cells.h"

enum {
    TEXT_WIDTH = 36,
    WIDE_TEXT = 56,

    SMALL_SOLID_ROWS = 15,
    USUAL_ROWS = 24,
    SPARE_COLUMNS = 4,
    ARROW_COLUMNS = 3,
    LEAST_CORNER_ROWS = 7, /* Of text in the free corner of a net. */
};

typedef Rect Extent(const Puzzle *puzzle, const Look *look, Rect rect);

static Rect top_of(Rect rect, int rows)
{
    return (Rect){rect.x, rect.y, rect.width, clamp_int(rows, 0, rect.height)};
}

static Rect below(Rect rect, int y)
{
    return rect_intersection(rect, (Rect){rect.x, y, rect.width, rect.height});
}

static Rect right_of(Rect rect, int x)
{
    return rect_intersection(rect, (Rect){x, rect.y, rect.width, rect.height});
}

static Rect text_under(Rect area, Rect views)
{
    return rect_inset(below(area, views.y + views.height), area.width > TEXT_WIDTH + 2, 0);
}

static int cells_in(Rect rect)
{
    return rect.width * rect.height;
}

/* The solid on the left; the net, and the text under it, on the right. */
static PictureLayout side_by_side(const Puzzle *puzzle, const Look *look, Rect area, int spare_rows,
                                  Extent *second)
{
    Rect left = {area.x, area.y, area.width / 2 - 1, area.height}, wider = left;
    /* A 4x4 or 5x5 can be a size larger for a few columns that its net does not need. */
    wider.width += SPARE_COLUMNS;
    if (puzzle->layer_count > 3 && look_style(look) != STYLE_PIXELS &&
        area.width - wider.width > TEXT_WIDTH &&
        picture_solid_extent(puzzle, look, rect_inset(wider, 1, 0)).width >
            picture_solid_extent(puzzle, look, left).width)
        left = wider;
    Rect right = {left.x + left.width, area.y, area.width - left.width - 1, area.height};
    Rect solid = picture_solid_extent(puzzle, look, left);
    /* In a tall window the net is limited, so that the 3D view stays the larger and the text has
     * room. */
    int net_rows = min_int(area.height - spare_rows, max_int(USUAL_ROWS, area.height * 3 / 4));
    Rect for_net = top_of(right, net_rows);
    for_net.width++; /* The net's frame serves as its margin. */
    Rect net = second(puzzle, look, for_net);
    if (rect_is_empty(solid) || rect_is_empty(net))
        return (PictureLayout){0};
    int slack = area.height - spare_rows - net.height, gap = spare_rows && slack > 0;
    net.y = area.y + (slack - gap) / 2;
    if (spare_rows)
        net.y = min_int(net.y, solid.y);
    int text_x = min_int(net.x, right.x + right.width - min_int(right.width, WIDE_TEXT));
    /* A hint's arrow may run down the very edge of the solid's room. */
    text_x = max_int(text_x, right.x + (right.width > TEXT_WIDTH));
    return (PictureLayout){left, net,
                           .spare = right_of(below(right, net.y + net.height + gap), text_x)};
}

/* The solid, the net and the text, one above another, unless that leaves the solid small. */
static PictureLayout stacked(const Puzzle *puzzle, const Look *look, Rect area, int spare_rows,
                             Extent *second)
{
    Rect views = top_of(area, area.height - spare_rows);
    Rect net = second(puzzle, look, top_of(views, views.height * 2 / 5));
    Rect solid = top_of(views, views.height - net.height - 1);
    if (rect_is_empty(net) || picture_solid_extent(puzzle, look, solid).height < SMALL_SOLID_ROWS)
        return (PictureLayout){0};
    return (PictureLayout){solid, below(views, solid.y + solid.height),
                           .spare = text_under(area, views)};
}

/* A big cube's net can fill the area, with the text in the corner that it leaves. */
static PictureLayout net_round_text(const Puzzle *puzzle, const Look *look, Rect area,
                                    int spare_rows)
{
    Rect corner = picture_net_free_corner(puzzle, look, area);
    Rect spare = right_of(below(area, corner.y), corner.x);
    spare.width--;
    if (rect_is_empty(corner) || spare.height < min_int(spare_rows, LEAST_CORNER_ROWS) ||
        spare.width < TEXT_WIDTH)
        return (PictureLayout){0};
    return (PictureLayout){.net = area, .spare = spare};
}

/* A big cube can fill its room so nearly that a hint's arrow runs down the last column, against the
 * text. The room gives that column up, unless the cube needs it. */
static Rect clear_of_text(const Puzzle *puzzle, const Look *look, Rect room)
{
    Rect narrower = room;
    narrower.width--;
    int width = picture_solid_extent(puzzle, look, room).width;
    bool is_tight = look_style(look) != STYLE_PIXELS && room.width - width <= 2 * ARROW_COLUMNS;
    return is_tight && picture_solid_extent(puzzle, look, narrower).width == width ? narrower
                                                                                   : room;
}

/* One view, with the text beside it or under it: whichever leaves it larger. */
static PictureLayout alone(const Puzzle *puzzle, const Look *look, Rect area, bool is_net,
                           int spare_rows)
{
    Extent *extent_in = is_net ? picture_net_extent : picture_solid_extent;
    Rect rect = top_of(area, area.height - spare_rows), spare = text_under(area, rect);
    if (spare_rows && area.width >= WIDE_AREA) {
        int text_width = clamp_int(area.width / 3, TEXT_WIDTH + 2, WIDE_TEXT);
        Rect left = {area.x, area.y, area.width - text_width, area.height};
        if (cells_in(extent_in(puzzle, look, left)) >= cells_in(extent_in(puzzle, look, rect))) {
            rect = is_net ? left : clear_of_text(puzzle, look, left);
            spare =
                below(right_of(area, left.x + left.width), area.y + (area.height - spare_rows) / 3);
            spare.width--;
        }
    }
    Rect extent = extent_in(puzzle, look, rect);
    if (is_net && (puzzle->layer_count > 3 || rect_is_empty(extent)) &&
        cells_in(extent_in(puzzle, look, area)) > cells_in(extent)) {
        PictureLayout layout = net_round_text(puzzle, look, area, spare_rows);
        if (!rect_is_empty(layout.net))
            return layout;
    }
    if (rect_is_empty(extent))
        return (PictureLayout){0};
    return is_net ? (PictureLayout){.net = rect, .spare = spare}
                  : (PictureLayout){.solid = rect, .spare = spare};
}

static bool is_empty(PictureLayout layout)
{
    return rect_is_empty(layout.solid) && rect_is_empty(layout.net);
}

/* The view from behind is laid out where the net would be. */
static Extent *second_extent(Views views)
{
    return views == VIEWS_BACK ? picture_solid_extent : picture_net_extent;
}

static PictureLayout layout_of(const Puzzle *puzzle, const Look *look, Rect area, Views views,
                               int spare_rows)
{
    PictureLayout layout = {0};
    if (views == VIEWS_BOTH || views == VIEWS_BACK)
        layout = (area.width >= WIDE_AREA ? side_by_side : stacked)(puzzle, look, area, spare_rows,
                                                                    second_extent(views));
    if (views == VIEWS_BACK)
        layout = (PictureLayout){layout.solid, .spare = layout.spare, .back = layout.net};
    if (is_empty(layout))
        layout = alone(puzzle, look, area, views == VIEWS_NET, spare_rows);
    if (is_empty(layout))
        layout = alone(puzzle, look, area, views != VIEWS_NET, spare_rows);
    if (is_empty(layout))
        layout.spare = area;
    return layout;
}

/* A puzzle without layers has only its flat diagram, which counts as its net. */
static Views views_of(const Puzzle *puzzle, Views wanted)
{
    return puzzle_has_layers(puzzle) ? wanted : VIEWS_NET;
}

PictureLayout picture_layout(const Puzzle *puzzle, const Look *look, Rect area, Views views,
                             int spare_rows)
{
    views = views_of(puzzle, views);
    PictureLayout layout = layout_of(puzzle, look, area, views, spare_rows);
    if (views != VIEWS_BOTH || look_style(look) == STYLE_PIXELS ||
        !cell_solid_is_cramped(&(View){VIEW_SOLID, puzzle, *look, .room = layout.solid}))
        return layout;
    PictureLayout flat = alone(puzzle, look, area, true, spare_rows);
    /* A hint can do with a row less, but a page of the guide needs all its rows. */
    bool fits = flat.spare.height >= spare_rows - 1 &&
                !cell_net_is_cramped(&(View){VIEW_NET, puzzle, *look, .room = flat.net});
    return fits ? flat : layout;
}

static bool row_is_blank(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        if (!cell_equal(canvas_cell(canvas, x, y), (Cell){' ', PEN_TEXT, 0}))
            return false;
    return true;
}

enum { MARGIN = 1, GAP = 2 }; /* Of a printed picture. */

/* Cuts each view's room down to what it fills, and puts the second beside or under the first. */
static PictureLayout packed(const Puzzle *puzzle, const Look *look, Rect area, Views views,
                            PictureLayout layout)
{
    Rect solid = picture_solid_extent(puzzle, look, layout.solid);
    Rect net = second_extent(views)(puzzle, look, layout.net);
    solid.x = net.x = solid.width < area.width && net.width < area.width ? MARGIN : 0;
    solid.y = net.y = 1;
    if (!rect_is_empty(solid) && solid.x + solid.width + GAP + net.width <= area.width) {
        net.x += solid.width + GAP;
        net.y += max_int(0, solid.height - net.height) / 2;
    } else if (!rect_is_empty(solid)) {
        net.y += solid.height + 1;
    }
    return views == VIEWS_BACK ? (PictureLayout){solid, .back = net}
                               : (PictureLayout){solid, .net = net};
}

PictureLayout picture_printed_layout(const Puzzle *puzzle, const Look *look, Rect area, Views views)
{
    views = views_of(puzzle, views);
    /* Pixel views grow to fill their room, which would leave none for the margin and the gap. */
    Rect room = look_style(look) == STYLE_PIXELS ? rect_inset(area, GAP, 0) : area;
    PictureLayout layout = layout_of(puzzle, look, room, views, 0);
    if (views == VIEWS_BACK)
        layout.net = layout.solid;
    if (views == VIEWS_BOTH && (rect_is_empty(layout.solid) || rect_is_empty(layout.net)))
        layout.solid = layout.net = area;
    return packed(puzzle, look, area, views, layout);
}

/* Without colour, a mark in a sticker of one cell would hide its letter. So the net is widened,
 * even if it must then go under the 3D view. */
static PictureLayout with_room_for_marks(const Puzzle *puzzle, const Look *look, Rect area,
                                         PictureLayout layout)
{
    View net = {VIEW_NET, puzzle, *look, .room = layout.net};
    if (rect_is_empty(layout.solid) || cell_net_holds_two_signs(&net))
        return layout;
    net.room.height = 2 * area.height;
    while (net.room.width < area.width && !cell_net_holds_two_signs(&net))
        net.room.width++;
    layout.net = net.room;
    return packed(puzzle, look, area, VIEWS_BOTH, layout);
}

void picture_print(Text *text, const Look *look, int width, int height, Views views,
                   const Puzzle *puzzle, const State *state, const Marks *marks)
{
    Rect area = {0, 0, width, height};
    PictureLayout layout = picture_printed_layout(puzzle, look, area, views);
    if (views == VIEWS_BOTH && look->depth == DEPTH_NONE && marks && marks_have_hint(puzzle, marks))
        layout = with_room_for_marks(puzzle, look, area, layout);
    Canvas canvas = {0};
    canvas_reset(&canvas, width, 3 * height + 3, look); /* One view may be under the other. */
    picture_draw(&canvas, layout, puzzle, state, marks);
    Canvas rows = canvas; /* The same cells, less the blank rows at both ends. */
    while (rows.height > 0 && row_is_blank(&rows, rows.height - 1))
        rows.height--;
    for (; rows.height > 0 && row_is_blank(&rows, 0); rows.height--)
        rows.cells += rows.width;
    canvas_print(&rows, text);
    canvas_free(&canvas);
}
