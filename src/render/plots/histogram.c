/* How many times fall in each span. */
#include "base/memory.h"
#include "base/number.h"
#include "render/pixels/pixels.h"
#include "render/pixels/theme.h"
#include "render/plot.h"
#include "render/plots/axes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EIGHTHS = 8, LOWEST_BLOCK = 0x2581, FULL_BLOCK = 0x2588, HALF_BLOCK = 0x2584 };

typedef struct {
    Milliseconds low, span;
    int count;
    size_t *sizes, tallest;
    bool outliers; /* Whether the last bar has results from beyond its span. */
} Bars;

/* The range that holds all results but the slow outliers. */
static void usual_range(const int32_t *results, size_t count, Milliseconds *low, Milliseconds *high)
{
    enum { DEVIATIONS = 3 };
    double sum = 0, squares = 0;
    *low = *high = results[0];
    for (size_t i = 0; i < count; i++) {
        sum += (double)results[i];
        squares += (double)results[i] * (double)results[i];
        *low = results[i] < *low ? results[i] : *low;
        *high = results[i] > *high ? results[i] : *high;
    }
    double mean = sum / (double)count;
    double deviation = sqrt(fmax(0, squares / (double)count - mean * mean));
    *high =
        (Milliseconds)fmin((double)*high, fmin(mean + DEVIATIONS * deviation, DEVIATIONS * mean));
}

static Bars bars_of(const int32_t *results, size_t count, int most)
{
    Milliseconds low, high;
    usual_range(results, count, &low, &high);
    most = (int)fmin(most, 2 + 2 * sqrt((double)count));
    Bars bars = {.span = round_span((double)(high - low) / (most - 1)), .tallest = 1};
    bars.low = low / bars.span * bars.span;
    bars.count = clamp_int((int)((high - bars.low) / bars.span) + 1, 1, most);
    bars.sizes = allocate((size_t)bars.count, sizeof *bars.sizes);
    for (size_t i = 0; i < count; i++) {
        int bar = (int)((results[i] - bars.low) / bars.span);
        bars.outliers |= bar >= bars.count;
        size_t *size = &bars.sizes[min_int(bar, bars.count - 1)];
        if (++*size > bars.tallest)
            bars.tallest = *size;
    }
    return bars;
}

static void draw_bar(Canvas *canvas, Rect room, int eighths, Ink ink)
{
    for (int y = room.y + room.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
        uint32_t block = LOWEST_BLOCK - 1 + (uint32_t)min_int(eighths, EIGHTHS);
        if (!can_show(canvas, block))
            block = eighths > EIGHTHS / 2 ? FULL_BLOCK : HALF_BLOCK;
        /* Many fonts leave a hairline between full blocks, which the same ink behind them hides. */
        bool solid = block == FULL_BLOCK && look_style(&canvas->look) == STYLE_BLOCKS &&
                     canvas->look.depth >= DEPTH_256;
        canvas_fill(canvas, (Rect){room.x, y, room.width, 1}, block,
                    (Pen){ink, solid ? ink : INK_TEXT, 0});
    }
}

static bool has_outliers(const Bars *bars, int bar)
{
    return bars->outliers && bar + 1 == bars->count;
}

static void draw_in_cells(Canvas *canvas, Rect area, const Bars *bars, int pitch)
{
    for (int i = 0; i < bars->count; i++) {
        size_t eighths =
            (bars->sizes[i] * area.height * EIGHTHS + bars->tallest - 1) / bars->tallest;
        draw_bar(canvas, (Rect){area.x + i * pitch, area.y, pitch - (pitch > 2), area.height},
                 (int)eighths, has_outliers(bars, i) ? INK_DIM : INK_ACCENT);
    }
    for (int y = 0; y < area.height; y++)
        canvas_text(canvas, area.x - 1, area.y + y, 1, PEN_DIM, y == 0 ? "┤" : "│");
}

/* The tallest bar reaches the middle of the top row, where its count is written. */
static void draw_in_pixels(Canvas *canvas, Rect area, const Bars *bars, int pitch)
{
    const Look *look = &canvas->look;
    Box box = box_in_pixels(look, area);
    Point cell = cell_size(look);
    float step = (float)pitch * cell.x, tallest = box_size(box).y - cell.y / 2;
    VectorDrawing drawing = {0};
    draw_grid_line(&drawing, look, box, box.high.y - tallest);
    draw_grid_line(&drawing, look, box, box.high.y - 1);
    for (int i = 0; i < bars->count; i++) {
        if (bars->sizes[i] == 0)
            continue;
        float left = box.low.x + (float)i * step, right = left + step - ceilf(cell.x / 5);
        float top =
            box.high.y - greater(roundf(tallest * (float)bars->sizes[i] / (float)bars->tallest), 2);
        /* Its lower corners are out of the picture, so only the upper ones are seen to be round. */
        float bottom = box.high.y + cell.y;
        drawing_area(&drawing,
                     has_outliers(bars, i) ? ink_rgba(look, INK_DIM) : theme_of(look).plot);
        path_box(&drawing, (Box){{left, top}, {right, bottom}}, 0.45F * cell.x);
    }
    canvas_add_drawing(canvas, area, &drawing);
    drawing_free(&drawing);
}

static void draw_count_axis(Canvas *canvas, int x, Rect area, size_t tallest)
{
    char count[24];
    snprintf(count, sizeof count, "%zu", tallest);
    Rect label = {x, area.y, AXIS_WIDTH - 1, 1};
    canvas_text_aligned(canvas, label, ALIGN_RIGHT, PEN_DIM, count);
    label.y++;
    canvas_text_aligned(canvas, label, ALIGN_RIGHT, PEN_DIM, tallest == 1 ? "solve" : "solves");
}

/* Round times, each under the start of its bar, as close as they can stand. */
static void draw_bar_ticks(Canvas *canvas, Rect row, const Bars *bars, int pitch)
{
    int longest = (int)strlen(tick_name(bars->low + bars->count * bars->span, bars->span).text);
    int bars_apart = longest / pitch + 1;
    Milliseconds span = round_span((double)(bars->span * bars_apart));
    while (span % bars->span != 0)
        span = round_span((double)span + 1);
    for (int i = 0; i < bars->count; i++) {
        Milliseconds start = bars->low + i * bars->span;
        TimeName name = tick_name(start, span);
        if (start % span == 0 && i * pitch + (int)strlen(name.text) <= row.width)
            canvas_text(canvas, row.x + i * pitch, row.y, longest, PEN_DIM, name.text);
    }
}

void plot_histogram(Canvas *canvas, Rect rect, const int32_t *results, size_t count)
{
    enum { WIDEST_BAR = 6 };
    if (!plot_fits(rect, count))
        return;
    Rect area = inside_axes(rect);
    Bars bars = bars_of(results, count, area.width);
    int pitch = min_int(area.width / bars.count, WIDEST_BAR);
    (look_style(&canvas->look) == STYLE_PIXELS ? draw_in_pixels : draw_in_cells)(canvas, area,
                                                                                 &bars, pitch);
    draw_count_axis(canvas, rect.x, area, bars.tallest);
    draw_bar_ticks(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, &bars, pitch);
    free(bars.sizes);
}
