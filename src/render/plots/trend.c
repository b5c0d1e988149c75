/* Times from the oldest to the latest, and their moving mean. */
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

/* A braille character is a grid of dots, which makes a line eight times as fine as the cells. */
enum { BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };
enum { SAMPLES_A_COLUMN = 3 }; /* In pixels. */
enum { BULLET = 0x2022, MIDDLE_DOT = 0xB7 };

#define PEN_LINE ((Pen){INK_ACCENT, INK_TEXT, 0})

/* The results that make one column of a trend, and the mean of those that lead up to its last. */
typedef struct {
    Milliseconds best, mean;
} TrendColumn;

typedef struct {
    TrendColumn *samples;
    int count;
    size_t share; /* The most results that a column has. */
    size_t reach; /* How many results a mean takes. */
    bool sparse;  /* The singles are few enough to be drawn large, and over the line. */
} Trend;

static Trend trend_of(const int32_t *results, size_t count, int columns)
{
    enum { MANY = 40, SHORT_REACH = 5, LONG_REACH = 12 };
    Trend trend = {.count = count < (size_t)columns ? (int)count : columns};
    trend.sparse = 2 * trend.count <= columns;
    trend.samples = allocate((size_t)trend.count, sizeof(TrendColumn));
    trend.reach = count < MANY ? SHORT_REACH : LONG_REACH;
    trend.share = (count + trend.count - 1) / trend.count;
    trend.reach = trend.share > trend.reach ? trend.share : trend.reach;
    int64_t sum = 0;
    size_t taken = 0;
    for (int i = 0; i < trend.count; i++) {
        TrendColumn *sample = &trend.samples[i];
        sample->best = INT64_MAX;
        for (size_t end = count * (i + 1) / trend.count; taken < end; taken++) {
            sum += results[taken] - (taken >= trend.reach ? results[taken - trend.reach] : 0);
            sample->best = results[taken] < sample->best ? results[taken] : sample->best;
        }
        sample->mean = llround((double)sum / fmin((double)taken, (double)trend.reach));
    }
    return trend;
}

/* The middle of a row stands for a whole number of steps, and the bottom one for `lowest_row`. */
typedef struct {
    Rect area;
    int64_t lowest_row;
    Milliseconds span; /* Between ticks. */
    double step;
    int rows_a_tick;
} Scale;

static Scale scale_for(const Trend *trend, Rect area)
{
    Milliseconds low = INT64_MAX, high = 0, slowest_mean = 0;
    for (const TrendColumn *sample = trend->samples; sample < trend->samples + trend->count;
         sample++) {
        low = sample->best < low ? sample->best : low;
        low = sample->mean < low ? sample->mean : low;
        high = sample->best > high ? sample->best : high;
        slowest_mean = sample->mean > slowest_mean ? sample->mean : slowest_mean;
    }
    /* The top is capped, so that one very slow solve does not flatten everything else. */
    high = high > 2 * slowest_mean - low ? 2 * slowest_mean - low : high;
    high = high < slowest_mean ? slowest_mean : high;

    /* Ticks are at round times, a whole number of rows apart. This picks the spacing that spreads
     * the times most. At least two must show, or there is no scale. */
    enum { MOST_ROWS_A_TICK = 5 };
    int gaps = area.height - 1;
    Scale scale = {.step = INFINITY};
    for (int rows = gaps > 4 ? 2 : 1; rows <= min_int(area.height / 2, MOST_ROWS_A_TICK); rows++) {
        Milliseconds span = round_span((double)(high - low) * rows / gaps);
        while ((low * rows / span + gaps) * span < high * rows)
            span = round_span((double)span + 1);
        double step = (double)span / rows;
        if (step < scale.step)
            scale = (Scale){area, low * rows / span, span, step, rows};
    }
    return scale;
}

/* How far down the area a result is, in parts of which a row has `parts`. */
static int depth_of(const Scale *scale, Milliseconds result, int parts)
{
    double rows_up = (double)result / scale->step - (double)scale->lowest_row;
    double depth = (scale->area.height - 0.5 - rows_up) * parts;
    return (int)fmin(fmax(depth, 0), scale->area.height * parts - 1);
}

static int position_of(const Trend *trend, int sample, int width)
{
    return trend->count > 1 ? sample * (width - 1) / (trend->count - 1) : width / 2;
}

static void put_dot(Canvas *canvas, Rect area, int x, int y)
{
    static const uint8_t dots[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int column = area.x + x / DOTS_ACROSS, row = area.y + y / DOTS_DOWN;
    if (!rect_contains(canvas_rect(canvas), column, row))
        return;
    uint32_t glyph = canvas_cell(canvas, column, row).glyph;
    glyph = (glyph & ~0xFFU) == BRAILLE ? glyph : BRAILLE;
    canvas_put(canvas, column, row, glyph | dots[y % DOTS_DOWN][x % DOTS_ACROSS], PEN_LINE);
}

static void draw_means(Canvas *canvas, const Trend *trend, const Scale *scale)
{
    /* Without braille a cell is one dot, and a line through every cell touched would be a smear. */
    bool fine = can_show(canvas, BRAILLE);
    int wide = fine ? 1 : DOTS_ACROSS, tall = fine ? 1 : DOTS_DOWN;
    int width = scale->area.width * DOTS_ACROSS / wide;
    for (int i = 1; i < trend->count; i++) {
        int x = position_of(trend, i - 1, width), run = position_of(trend, i, width) - x;
        int y = depth_of(scale, trend->samples[i - 1].mean, DOTS_DOWN / tall);
        int fall = depth_of(scale, trend->samples[i].mean, DOTS_DOWN / tall) - y;
        int steps = max_int(1, max_int(run, abs(fall)));
        for (int step = 0; step <= steps; step++)
            put_dot(canvas, scale->area, wide * (x + (int)lround((double)run * step / steps)),
                    tall * (y + (int)lround((double)fall * step / steps)));
    }
}

static uint32_t single_glyph(const Canvas *canvas, const Trend *trend)
{
    uint32_t glyph = trend->sparse ? BULLET : MIDDLE_DOT;
    return can_show(canvas, glyph) ? glyph : '.';
}

static int best_sample(const Trend *trend)
{
    int best = 0;
    for (int i = 0; i < trend->count; i++)
        best = trend->samples[i].best < trend->samples[best].best ? i : best;
    return best;
}

static void draw_singles(Canvas *canvas, const Trend *trend, const Scale *scale)
{
    Rect area = scale->area;
    int best = best_sample(trend);
    for (int i = 0; i < trend->count; i++) {
        int x = area.x + position_of(trend, i, area.width * DOTS_ACROSS) / DOTS_ACROSS;
        int y = area.y + depth_of(scale, trend->samples[i].best, 1);
        if (i == best)
            canvas_put(canvas, x, y, can_show(canvas, BULLET) ? BULLET : 'o', PEN_GOOD);
        else if (trend->sparse || (rect_contains(canvas_rect(canvas), x, y) &&
                                   canvas_cell(canvas, x, y).glyph == ' '))
            canvas_put(canvas, x, y, single_glyph(canvas, trend), PEN_DIM);
    }
}

static Point pixel_of(const Look *look, const Trend *trend, const Scale *scale, int sample,
                      Milliseconds time)
{
    enum { FINE = 1024 };
    Rect area = scale->area;
    float across = (float)position_of(trend, sample, (area.width - 2) * FINE) / FINE;
    float down = (float)depth_of(scale, time, FINE) / FINE;
    return in_pixels(look,
                     (Point){(float)area.x + 1 + across,
                             (float)area.y + clamp_float(down, 0.25F, (float)area.height - 0.25F)});
}

/* A curve through the middle of each step between two means, which takes the corners off. */
static void path_of_means(VectorDrawing *drawing, const Look *look, const Trend *trend,
                          const Scale *scale)
{
    Point at = pixel_of(look, trend, scale, 0, trend->samples[0].mean);
    path_to(drawing, at);
    for (int i = 1; i < trend->count; i++) {
        Point next = pixel_of(look, trend, scale, i, trend->samples[i].mean);
        path_curve_to(drawing, at, point_scale(point_add(at, next), 0.5F));
        at = next;
    }
    path_to(drawing, at);
}

static void draw_in_pixels(Canvas *canvas, const Trend *trend, const Scale *scale)
{
    const Look *look = &canvas->look;
    Rect area = scale->area;
    Box box = box_in_pixels(look, area);
    float row = cell_size(look).y;
    VectorDrawing drawing = {0};
    for (int up = 0; up < area.height; up++)
        if ((scale->lowest_row + up) % scale->rows_a_tick == 0)
            draw_grid_line(&drawing, look, box, box.high.y - row * ((float)up + 0.5F));
    Rgba accent = theme_of(look).plot, wash = accent, grey = ink_rgba(look, INK_DIM);
    wash.alpha = 28;
    drawing_area(&drawing, wash);
    path_of_means(&drawing, look, trend, scale);
    path_to(&drawing, (Point){pixel_of(look, trend, scale, trend->count - 1, 0).x, box.high.y});
    path_to(&drawing, (Point){pixel_of(look, trend, scale, 0, 0).x, box.high.y});
    for (int i = 0; i < trend->count; i++) {
        drawing_area(&drawing, grey);
        path_circle(&drawing, pixel_of(look, trend, scale, i, trend->samples[i].best),
                    row * (trend->sparse ? 0.13F : 0.085F));
    }
    drawing_line(&drawing, accent, 0.12F * row, false);
    path_of_means(&drawing, look, trend, scale);
    int best = best_sample(trend);
    drawing_area(&drawing, ink_rgba(look, INK_GOOD));
    path_circle(&drawing, pixel_of(look, trend, scale, best, trend->samples[best].best),
                0.22F * row);
    canvas_add_drawing(canvas, area, &drawing);
    drawing_free(&drawing);
}

static void draw_time_axis(Canvas *canvas, int x, const Scale *scale)
{
    Rect area = scale->area;
    for (int up = 0; up < area.height; up++) {
        int y = area.y + area.height - 1 - up;
        int64_t row = scale->lowest_row + up;
        bool marked = row % scale->rows_a_tick == 0;
        if (look_style(&canvas->look) != STYLE_PIXELS)
            canvas_text(canvas, area.x - 1, y, 1, PEN_DIM, marked ? "┤" : "│");
        if (marked)
            canvas_text_aligned(
                canvas, (Rect){x, y, area.x - 2 - x, 1}, ALIGN_RIGHT, PEN_DIM,
                tick_name(row / scale->rows_a_tick * scale->span, scale->span).text);
    }
}

static void draw_key(Canvas *canvas, Rect row, const Trend *trend)
{
    int x = row.x, end = row.x + row.width;
    x += canvas_text(canvas, x, row.y, end - x, PEN_LINE,
                     look_style(&canvas->look) == STYLE_PIXELS ? "──" : "⠒⠒");
    x += canvas_printf(canvas, x, row.y, end - x, PEN_DIM, " mean of %zu  ", trend->reach);
    char singles[48] = " single";
    if (trend->share > 1)
        snprintf(singles, sizeof singles, " best of %zu", trend->share);
    if (x + 1 + (int)strlen(singles) > end)
        return;
    x += canvas_put(canvas, x, row.y, single_glyph(canvas, trend), PEN_DIM);
    canvas_text(canvas, x, row.y, end - x, PEN_DIM, singles);
}

void plot_trend(Canvas *canvas, Rect rect, const int32_t *results, size_t count)
{
    if (!plot_fits(rect, count))
        return;
    Rect area = inside_axes(rect);
    bool pixels = look_style(&canvas->look) == STYLE_PIXELS;
    Trend trend = trend_of(results, count, area.width * (pixels ? SAMPLES_A_COLUMN : 1));
    Scale scale = scale_for(&trend, area);
    draw_time_axis(canvas, rect.x, &scale);
    if (pixels) {
        draw_in_pixels(canvas, &trend, &scale);
    } else {
        draw_means(canvas, &trend, &scale);
        draw_singles(canvas, &trend, &scale);
    }
    draw_key(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, &trend);
    free(trend.samples);
}
