#include "puzzles/clock/diagram.h"

#include "base/memory.h"
#include "puzzles/clock/notation.h"
#include "render/pixels/lettering.h"

#include <stdio.h>

static const char *const side_names[CLOCK_SIDES] = {"FRONT", "BACK"};

/* A real clock is light on one side and dark on the other. */
static const Colour dial_colours[CLOCK_SIDES] = {WHITE, BLUE};

static ClockState state_of(const View *view)
{
    ClockState state = {0};
    clock_parse_state(view->state->text, &state, &(Error){0});
    return state;
}

typedef struct {
    char text[4];
} HourName;

static HourName hour_name(int hour)
{
    HourName name;
    snprintf(name.text, sizeof name.text, "%d", (uint8_t)(hour ? hour : CLOCK_HOURS));
    return name;
}

/* A unit is the distance between two dials. */
static PixelFit fit_in_pixels(const View *view)
{
    const float least_unit = 22;
    return pixel_fit(view, (Point){7.7F, 4.1F}, least_unit, INFINITY);
}

static Rect pixel_extent(const View *view)
{
    return fit_in_pixels(view).extent;
}

static void add_disc(VectorDrawing *drawing, Rgba colour, Point middle, float radius)
{
    drawing_area(drawing, colour);
    path_circle(drawing, middle, radius);
}

static Point dial_middle(Point centre, float unit, int dial)
{
    int column = dial % 3 - 1, row = dial / 3 - 1;
    return point_add(centre, point_scale((Point){(float)column, (float)row}, unit));
}

/* A disc, from which the wheels at its corners stand out. */
static void add_case(VectorDrawing *drawing, Rgba colour, Point centre, float unit, float margin)
{
    add_disc(drawing, colour, centre, 1.76F * unit + margin);
    for (int dial = 0; dial < CLOCK_DIALS; dial++)
        if (clock_is_corner(dial))
            add_disc(drawing, colour, dial_middle(centre, unit, dial), 0.55F * unit + margin);
}

static void add_dial(VectorDrawing *drawing, const Look *look, int side, Point middle, float unit,
                     int hour)
{
    Rgba face = ink_rgba(look, ink_sticker(dial_colours[side], LIGHT_BRIGHT));
    Rgba hand = rgba_contrast(face), twelve = ink_rgba(look, ink_sticker(YELLOW, LIGHT_BRIGHT));
    add_disc(drawing, face, middle, 0.36F * unit);
    for (int mark = 0; mark < CLOCK_HOURS; mark++) {
        float radius = mark == 0 ? 0.046F : mark % 3 == 0 ? 0.032F : 0.02F;
        add_disc(drawing, mark ? RGB(0xA8AEBA) : twelve,
                 diagram_around(middle, 0.43F * unit, (float)mark), radius * unit);
    }
    if (look->letters) {
        draw_lettering(drawing, hour_name(hour).text,
                       diagram_around(middle, -0.16F * unit, (float)hour), 0.16F * unit, hand);
        middle = diagram_around(middle, 0.08F * unit, (float)hour);
        unit *= 0.76F;
    }
    add_disc(drawing, hand, middle, 0.075F * unit);
    drawing_area(drawing, hand);
    path_to(drawing, diagram_around(middle, 0.35F * unit, (float)hour));
    path_to(drawing, diagram_around(middle, 0.075F * unit, (float)hour + 2.6F));
    path_to(drawing, diagram_around(middle, 0.075F * unit, (float)hour - 2.6F));
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    enum { PINS = 4 };
    PixelFit fit = fit_in_pixels(view);
    Theme theme = theme_of(&view->look);
    ClockState state = state_of(view);
    for (int side = 0; side < CLOCK_SIDES; side++) {
        float aside = side ? 2 : -2;
        Point centre = diagram_point(&fit, (Point){aside, 0.23F});
        draw_lettering(drawing, side_names[side], diagram_point(&fit, (Point){aside, -1.85F}),
                       0.18F * fit.unit, theme.letter);
        add_case(drawing, theme.contour, centre, fit.unit, 1);
        add_case(drawing, RGB(0x232A3A), centre, fit.unit, 0);
        for (int pin = 0; pin < PINS; pin++)
            add_disc(drawing, RGB(0x7C869C),
                     diagram_around(centre, 0.707F * fit.unit, 1.5F + 3 * (float)pin),
                     0.09F * fit.unit);
        for (int dial = 0; dial < CLOCK_DIALS; dial++)
            add_dial(drawing, &view->look, side, dial_middle(centre, fit.unit, dial), fit.unit,
                     state.hours[side][dial]);
    }
}

/* In characters a hand is too coarse to read, so each dial has its hour as a number. Where a dial
 * has three rows, a dot on its rim shows the hand as well. */
typedef struct {
    int width, height;  /* Of a dial. */
    int x_step, y_step; /* From one dial to the next. */
} DialSize;

enum { SIDE_GAP = 4 };

static int side_width(DialSize size)
{
    return 2 * size.x_step + size.width;
}

static Rect extent_at(const View *view, DialSize size)
{
    int width = 2 * side_width(size) + SIDE_GAP, height = 1 + 2 * size.y_step + size.height;
    bool fits = width <= view->room.width && height <= view->room.height;
    return fits ? rect_centred(view->room, width, height) : (Rect){0};
}

static DialSize dial_size(const View *view)
{
    static const DialSize sizes[] = {{7, 3, 9, 4}, {7, 3, 7, 3}, {5, 1, 6, 2}, {4, 1, 4, 1}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(sizes) && rect_is_empty(extent_at(view, sizes[i])))
        i++;
    return sizes[i];
}

static Rect cell_extent(const View *view)
{
    return extent_at(view, dial_size(view));
}

static void draw_dial(Canvas *canvas, Rect dial, int hour, Ink face)
{
    static const struct {
        uint8_t x, y;
    } hands[CLOCK_HOURS] = {{3, 0}, {4, 0}, {5, 0}, {6, 1}, {5, 2}, {4, 2},
                            {3, 2}, {2, 2}, {1, 2}, {0, 1}, {1, 0}, {2, 0}};
    Pen pen = {INK_LABEL, face, 0};
    canvas_fill(canvas, dial, ' ', pen);
    if (dial.height > 1 && canvas->look.depth == DEPTH_NONE) {
        canvas_text(canvas, dial.x + 1, dial.y, dial.width, pen, ".---.");
        canvas_text(canvas, dial.x, dial.y + 1, dial.width, pen, "(     )");
        canvas_text(canvas, dial.x + 1, dial.y + 2, dial.width, pen, "'---'");
    }
    if (dial.height > 1)
        canvas_put(canvas, dial.x + hands[hour].x, dial.y + hands[hour].y, U'●', pen);
    pen.effects = TEXT_BOLD;
    canvas_printf(canvas, dial.x + dial.width / 2 - 1, dial.y + dial.height / 2, 2, pen, "%2s",
                  hour_name(hour).text);
}

static void draw_cells(const View *view, Canvas *canvas)
{
    DialSize size = dial_size(view);
    Rect extent = extent_at(view, size);
    bool dials_touch = size.x_step == size.width; /* They are then shaded like a chessboard. */
    ClockState state = state_of(view);
    for (int side = 0; side < CLOCK_SIDES && !rect_is_empty(extent); side++) {
        int x = extent.x + side * (side_width(size) + SIDE_GAP);
        canvas_text_aligned(canvas, (Rect){x, extent.y, side_width(size), 1}, ALIGN_CENTRE, PEN_DIM,
                            side_names[side]);
        for (int dial = 0; dial < CLOCK_DIALS; dial++)
            draw_dial(canvas,
                      (Rect){x + dial % 3 * size.x_step, extent.y + 1 + dial / 3 * size.y_step,
                             size.width, size.height},
                      state.hours[side][dial],
                      ink_sticker(dial_colours[side],
                                  dials_touch && dial % 2 ? LIGHT_DIM : LIGHT_BRIGHT));
    }
}

const Diagram clock_diagram = {
    .cells = {cell_extent, .draw = draw_cells},
    .pixels = {pixel_extent, .add_shapes = add_shapes},
};
