#include "render/raster.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

/* Keeps every edge off the samples, so that rounding cannot make like stickers differ. */
static const Point off_grid = {0.031F, 0.017F};

/* One side of a polygon, as the x that it has at each y. */
typedef struct {
    float x_at_0, slope;
} Side;

typedef struct {
    float left, right, top, bottom;
    Side lefts[MAX_CORNERS], rights[MAX_CORNERS];
    int left_count, right_count;
} Outline;

static int round_up(float value)
{
    int whole = (int)value;
    return whole + ((float)whole < value);
}

static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

static Point in_samples(const Raster *raster, Point point)
{
    return (Point){(point.x - (float)raster->cells.x) * SAMPLE_COLUMNS - 0.5F + off_grid.x,
                   (point.y - (float)raster->cells.y) * SAMPLE_ROWS - 0.5F + off_grid.y};
}

/* The facet in samples, with each side moved out by the seam, or in where `growth` is -1. A steep
 * side moves by the seam's width and a shallow one by its height, which is what glyphs can show. */
static Outline outline_of(const Raster *raster, const Facet *facet, float growth)
{
    const float level = 1e-2F;
    Outline outline = {.left = INFINITY, .right = -INFINITY, .top = INFINITY, .bottom = -INFINITY};
    Point margin = {facet->seam.x * SAMPLE_COLUMNS, facet->seam.y * SAMPLE_ROWS};
    Point reach = point_scale(margin, greater(growth, 0));
    float way = facet_area(facet) > 0 ? 1 : -1;
    for (int i = 0; i < facet->corner_count; i++) {
        Point from = in_samples(raster, facet->corners[i]);
        Point to = in_samples(raster, facet->corners[(i + 1) % facet->corner_count]);
        outline.left = lesser(outline.left, from.x - reach.x);
        outline.right = greater(outline.right, from.x + reach.x);
        outline.top = lesser(outline.top, from.y - reach.y);
        outline.bottom = greater(outline.bottom, from.y + reach.y);
        /* A level side is taken as all but level, so that it needs no case of its own. */
        float rise = fabsf(to.y - from.y) < level ? level : to.y - from.y;
        float slope = (to.x - from.x) / rise;
        float shift = growth * greater(margin.x, fabsf(slope) * margin.y);
        float x_at_0 = from.x - slope * from.y;
        if (rise * way > 0)
            outline.rights[outline.right_count++] = (Side){x_at_0 + shift, slope};
        else
            outline.lefts[outline.left_count++] = (Side){x_at_0 - shift, slope};
    }
    return outline;
}

static void fill(Raster *raster, const Facet *facet, float growth, Sample sample)
{
    Outline outline = outline_of(raster, facet, growth);
    int width = raster->cells.width * SAMPLE_COLUMNS;
    int end = min_int(round_up(outline.bottom), raster->cells.height * SAMPLE_ROWS);
    for (int y = max_int(round_up(outline.top), 0); y < end; y++) {
        float left = greater(outline.left, 0), right = lesser(outline.right, (float)width);
        for (int i = 0; i < outline.left_count; i++)
            left = greater(left, outline.lefts[i].x_at_0 + outline.lefts[i].slope * (float)y);
        for (int i = 0; i < outline.right_count; i++)
            right = lesser(right, outline.rights[i].x_at_0 + outline.rights[i].slope * (float)y);
        Sample *line = raster->samples + (size_t)y * width;
        for (int x = round_up(left), stop = round_up(right); x < stop; x++)
            line[x] = sample;
    }
}

static void fill_inside(Raster *raster, const Facet *facet, bool with_seams)
{
    bool is_ink_alone = facet->kind == FACET_ARROW || facet->ink == INK_SEAM;
    fill(raster, facet, with_seams && !facet->tile ? -1 : 0,
         is_ink_alone ? facet->ink : (Sample)(INK_COUNT + (facet - raster->sketch->facets)));
}

/* Seams first and rims over them, so that each sticker then covers what its neighbours put on it.
 * A tile leaves no room for a rim, which therefore lies on its neighbours. */
static void fill_group(Raster *raster, const Facet *first, const Facet *end, bool with_seams)
{
    for (int rims = 0; rims < 2 && with_seams; rims++)
        for (const Facet *facet = first; facet < end; facet++)
            if (!point_is_nothing(facet->seam) && rims == facet_has_rim(facet))
                fill(raster, facet, 1, facet->rim);
    for (const Facet *facet = first; facet < end; facet++)
        fill_inside(raster, facet, with_seams);
    for (int insides = 0; insides < 2 && with_seams; insides++)
        for (const Facet *facet = first; facet < end; facet++)
            if (facet->tile && facet_has_rim(facet) && insides)
                fill_inside(raster, facet, with_seams);
            else if (facet->tile && facet_has_rim(facet))
                fill(raster, facet, 1, facet->rim);
}

static Rect touched_cells(const Sketch *sketch)
{
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (const Facet *facet = sketch->facets; facet < sketch_end(sketch); facet++)
        for (int i = 0; i < facet->corner_count; i++) {
            Point corner = facet->corners[i];
            low = (Point){lesser(low.x, corner.x), lesser(low.y, corner.y)};
            high = (Point){greater(high.x, corner.x), greater(high.y, corner.y)};
        }
    int x = round_up(low.x) - 2, y = round_up(low.y) - 2;
    return (Rect){x, y, round_up(high.x) + 1 - x, round_up(high.y) + 1 - y};
}

Raster raster_of(const Sketch *sketch, Rect clip, bool with_seams)
{
    Raster raster = {.sketch = sketch, .cells = rect_intersection(touched_cells(sketch), clip)};
    size_t count = (size_t)raster.cells.width * raster.cells.height * CELL_SAMPLES;
    raster.samples = allocate(count + 1, sizeof(Sample));
    for (const Facet *first = sketch->facets, *end = first; first < sketch_end(sketch);
         first = end) {
        while (end < sketch_end(sketch) && end->group == first->group)
            end++;
        fill_group(&raster, first, end, with_seams);
    }
    return raster;
}

void raster_free(Raster *raster)
{
    free(raster->samples);
}

const Facet *raster_facet(const Raster *raster, int x, int y)
{
    if (!rect_contains(raster->cells, x, y))
        return NULL;
    Sample sample = raster_row(raster, x, y, SAMPLE_ROWS / 2)[SAMPLE_COLUMNS / 2];
    return sample < INK_COUNT ? NULL : &raster->sketch->facets[sample - INK_COUNT];
}
