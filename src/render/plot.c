#include "render/plot.h"

#include "base/duration.h"
#include "base/memory.h"
#include "base/number.h"
#include "render/stand_in.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A braille character is a grid of dots, which makes a line eight times as fine as the cells. */
enum { BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };
enum { EIGHTHS = 8, LOWEST_BLOCK = 0x2581, FULL_BLOCK = 0x2588, HALF_BLOCK = 0x2584 };
enum { BULLET = 0x2022, MIDDLE_DOT = 0xB7 };
enum { AXIS_WIDTH = 7 };

#define PEN_LINE ((Pen){INK_ACCENT, INK_TEXT, 0})

static bool fits(Rect rect, size_t count)
{
    return count > 0 && rect.width >= PLOT_MIN_WIDTH && rect.height >= PLOT_MIN_HEIGHT;
}

static Rect inside_axes(Rect rect)
{
    return (Rect){rect.x + AXIS_WIDTH, rect.y, rect.width - AXIS_WIDTH, rect.height - 1};
}

static bool can_show(const Canvas *canvas, uint32_t character)
{
    return glyph_or_stand_in(&canvas->look, character) == character;
}

/* The shortest span that reads well on a clock and is at least so long. */
static Milliseconds round_span(double least)
{
    static const int spans[] = {10,   20,    50,    100,   200,   500,    1000,  2000,
                                5000, 10000, 15000, 30000, 60000, 120000, 300000};
    size_t i = 0;
    while (i + 1 < COUNT_OF(spans) && spans[i] < least)
        i++;
    Milliseconds span = spans[i];
    while ((double)span < least)
        span *= 2;
    return span;
}

/* With no more decimals than marks that are `span` apart need. */
static TimeName mark_name(Milliseconds result, Milliseconds span)
{
    TimeName name = duration_name(result);
    size_t cut = span % 1000 == 0 ? strlen(".00") : span % 100 == 0 ? 1 : 0;
    name.text[strlen(name.text) - cut] = '\0';
    return name;
}

/* The results that make one column of a trend, and the mean of those that lead up to its last. */
typedef struct {
    Milliseconds best, mean;
} Sample;

typedef struct {
    Sample *samples;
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
    trend.samples = allocate((size_t)trend.count, sizeof(Sample));
    trend.reach = count < MANY ? SHORT_REACH : LONG_REACH;
    trend.share = (count + trend.count - 1) / trend.count;
    trend.reach = trend.share > trend.reach ? trend.share : trend.reach;
    int64_t sum = 0;
    size_t taken = 0;
    for (int i = 0; i < trend.count; i++) {
        Sample *sample = &trend.samples[i];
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
    Milliseconds span; /* Between marks. */
    double step;
    int rows_a_mark;
} Scale;

static Scale scale_for(const Trend *trend, Rect area)
{
    Milliseconds low = INT64_MAX, high = 0, slowest_mean = 0;
    for (const Sample *sample = trend->samples; sample < trend->samples + trend->count; sample++) {
        low = sample->best < low ? sample->best : low;
        low = sample->mean < low ? sample->mean : low;
        high = sample->best > high ? sample->best : high;
        slowest_mean = sample->mean > slowest_mean ? sample->mean : slowest_mean;
    }
    /* One disaster must not flatten everything else. */
    high = high > 2 * slowest_mean - low ? 2 * slowest_mean - low : high;
    high = high < slowest_mean ? slowest_mean : high;

    /* Of the round marks a whole number of rows apart, those that spread the times most. At
     * least two must show, or there is no scale. */
    enum { MOST_ROWS_A_MARK = 5 };
    int gaps = area.height - 1;
    Scale scale = {.step = INFINITY};
    for (int rows = gaps > 4 ? 2 : 1; rows <= min_int(area.height / 2, MOST_ROWS_A_MARK); rows++) {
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

static void draw_singles(Canvas *canvas, const Trend *trend, const Scale *scale)
{
    Rect area = scale->area;
    int best = 0;
    for (int i = 0; i < trend->count; i++)
        best = trend->samples[i].best < trend->samples[best].best ? i : best;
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

static void draw_time_axis(Canvas *canvas, int x, const Scale *scale)
{
    Rect area = scale->area;
    for (int up = 0; up < area.height; up++) {
        int y = area.y + area.height - 1 - up;
        int64_t row = scale->lowest_row + up;
        bool marked = row % scale->rows_a_mark == 0;
        canvas_text(canvas, area.x - 1, y, 1, PEN_DIM, marked ? "┤" : "│");
        if (marked)
            canvas_text_aligned(
                canvas, (Rect){x, y, area.x - 2 - x, 1}, ALIGN_RIGHT, PEN_DIM,
                mark_name(row / scale->rows_a_mark * scale->span, scale->span).text);
    }
}

static void draw_key(Canvas *canvas, Rect row, const Trend *trend)
{
    int x = row.x, end = row.x + row.width;
    x += canvas_text(canvas, x, row.y, end - x, PEN_LINE, "⠒⠒");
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
    if (!fits(rect, count))
        return;
    Rect area = inside_axes(rect);
    Trend trend = trend_of(results, count, area.width);
    Scale scale = scale_for(&trend, area);
    draw_time_axis(canvas, rect.x, &scale);
    draw_means(canvas, &trend, &scale);
    draw_singles(canvas, &trend, &scale);
    draw_key(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, &trend);
    free(trend.samples);
}

typedef struct {
    Milliseconds low, span;
    int count;
    size_t *sizes, tallest;
    bool stragglers; /* Whether the last bar has results from beyond its span. */
} Bars;

/* Where all but the stragglers are. */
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
        bars.stragglers |= bar >= bars.count;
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

static void draw_count_axis(Canvas *canvas, int x, Rect area, size_t tallest)
{
    char count[24];
    snprintf(count, sizeof count, "%zu", tallest);
    Rect label = {x, area.y, AXIS_WIDTH - 1, 1};
    canvas_text_aligned(canvas, label, ALIGN_RIGHT, PEN_DIM, count);
    label.y++;
    canvas_text_aligned(canvas, label, ALIGN_RIGHT, PEN_DIM, tallest == 1 ? "solve" : "solves");
    for (int y = 0; y < area.height; y++)
        canvas_text(canvas, area.x - 1, area.y + y, 1, PEN_DIM, y == 0 ? "┤" : "│");
}

/* Round times, each under the start of its bar, as close as they can stand. */
static void draw_bar_marks(Canvas *canvas, Rect row, const Bars *bars, int pitch)
{
    int longest = (int)strlen(mark_name(bars->low + bars->count * bars->span, bars->span).text);
    int bars_apart = longest / pitch + 1;
    Milliseconds span = round_span((double)(bars->span * bars_apart));
    while (span % bars->span != 0)
        span = round_span((double)span + 1);
    for (int i = 0; i < bars->count; i++) {
        Milliseconds start = bars->low + i * bars->span;
        TimeName name = mark_name(start, span);
        if (start % span == 0 && i * pitch + (int)strlen(name.text) <= row.width)
            canvas_text(canvas, row.x + i * pitch, row.y, longest, PEN_DIM, name.text);
    }
}

void plot_histogram(Canvas *canvas, Rect rect, const int32_t *results, size_t count)
{
    enum { WIDEST_BAR = 6 };
    if (!fits(rect, count))
        return;
    Rect area = inside_axes(rect);
    Bars bars = bars_of(results, count, area.width);
    int pitch = min_int(area.width / bars.count, WIDEST_BAR);
    for (int i = 0; i < bars.count; i++) {
        size_t eighths = (bars.sizes[i] * area.height * EIGHTHS + bars.tallest - 1) / bars.tallest;
        draw_bar(canvas, (Rect){area.x + i * pitch, area.y, pitch - (pitch > 2), area.height},
                 (int)eighths, bars.stragglers && i + 1 == bars.count ? INK_DIM : INK_ACCENT);
    }
    draw_count_axis(canvas, rect.x, area, bars.tallest);
    draw_bar_marks(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, &bars, pitch);
    free(bars.sizes);
}
