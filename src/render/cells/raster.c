#include "render/cells/raster.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

/* Shifts every edge a little off the sample points, so that rounding cannot make stickers of one
 * shape differ. */
static const Point off_grid = {0.031F, 0.017F};

/* One side of a polygon, as the x that it has at each y. */
typedef struct {
    float x_at_0, slope;
} Side;

typedef struct {
    float left, right, top, bottom;
    Side lefts[MAX_CORNERS], rights[MAX_CORNERS];
    int left_count, right_count;
} Sides;

static int round_up(float value)
{
    int whole = (int)value;
    return whole + ((float)whole < value);
}

static Point in_samples(const Raster *raster, Point point)
{
    return (Point){(point.x - (float)raster->cells.x) * SAMPLE_COLUMNS - 0.5F + off_grid.x,
                   (point.y - (float)raster->cells.y) * SAMPLE_ROWS - 0.5F + off_grid.y};
}

/* The polygon in samples, with each side moved out by the seam, or in where `growth` is -1. A steep
 * side moves by the seam's width and a shallow one by its height, which is what glyphs can show. */
static Sides sides_of(const Raster *raster, const Polygon *polygon, float growth)
{
    const float level = 1e-2F;
    Sides sides; /* Not zeroed: this runs for every sticker, and most of it goes unused. */
    sides.left = sides.top = INFINITY;
    sides.right = sides.bottom = -INFINITY;
    sides.left_count = sides.right_count = 0;
    Point margin = {polygon->seam.x * SAMPLE_COLUMNS, polygon->seam.y * SAMPLE_ROWS};
    Point reach = point_scale(margin, greater(growth, 0));
    float way = polygon_area(polygon) > 0 ? 1 : -1;
    for (int i = 0; i < polygon->corner_count; i++) {
        Point from = in_samples(raster, polygon->corners[i]);
        Point to = in_samples(raster, polygon->corners[(i + 1) % polygon->corner_count]);
        sides.left = lesser(sides.left, from.x - reach.x);
        sides.right = greater(sides.right, from.x + reach.x);
        sides.top = lesser(sides.top, from.y - reach.y);
        sides.bottom = greater(sides.bottom, from.y + reach.y);
        /* A level side is given a tiny slope, so that it needs no case of its own. */
        float rise = fabsf(to.y - from.y) < level ? level : to.y - from.y;
        float slope = (to.x - from.x) / rise;
        float shift = growth * greater(margin.x, fabsf(slope) * margin.y);
        float x_at_0 = from.x - slope * from.y;
        if (rise * way > 0)
            sides.rights[sides.right_count++] = (Side){x_at_0 + shift, slope};
        else
            sides.lefts[sides.left_count++] = (Side){x_at_0 - shift, slope};
    }
    return sides;
}

static void fill(Raster *raster, const Polygon *polygon, float growth, Sample sample)
{
    Sides sides = sides_of(raster, polygon, growth);
    const Sample cell_wide[SAMPLE_COLUMNS] = {sample, sample, sample, sample};
    int width = raster->cells.width * SAMPLE_COLUMNS;
    int end = min_int(round_up(sides.bottom), raster->cells.height * SAMPLE_ROWS);
    for (int y = max_int(round_up(sides.top), 0); y < end; y++) {
        float left = greater(sides.left, 0), right = lesser(sides.right, (float)width);
        for (int i = 0; i < sides.left_count; i++)
            left = greater(left, sides.lefts[i].x_at_0 + sides.lefts[i].slope * (float)y);
        for (int i = 0; i < sides.right_count; i++)
            right = lesser(right, sides.rights[i].x_at_0 + sides.rights[i].slope * (float)y);
        Sample *line = raster->samples + (size_t)y * width;
        int x = round_up(left), stop = round_up(right);
        for (; x + SAMPLE_COLUMNS <= stop; x += SAMPLE_COLUMNS)
            memcpy(line + x, cell_wide, sizeof cell_wide);
        for (; x < stop; x++)
            line[x] = sample;
    }
}

static void fill_inside(Raster *raster, const Polygon *polygon, bool with_seams)
{
    bool is_ink_alone = polygon->ink == INK_ARROW || polygon->ink == INK_SEAM;
    fill(raster, polygon, with_seams && !polygon->tile && !polygon->seamless ? -1 : 0,
         is_ink_alone ? polygon->ink : (Sample)(INK_COUNT + (polygon - raster->scene->polygons)));
}

/* Seams first and rims over them, so that each sticker then covers what its neighbours put on it.
 * A tile leaves no room for a rim, which therefore lies on its neighbours. */
static void fill_group(Raster *raster, const Polygon *first, const Polygon *end, bool with_seams)
{
    for (int rims = 0; rims < 2 && with_seams; rims++)
        for (const Polygon *polygon = first; polygon < end; polygon++)
            if (!point_is_zero(polygon->seam) && rims == polygon_has_rim(polygon))
                fill(raster, polygon, 1, polygon->rim);
    for (const Polygon *polygon = first; polygon < end; polygon++)
        fill_inside(raster, polygon, with_seams);
    for (const Polygon *polygon = first; polygon < end && with_seams; polygon++)
        if (polygon->tile && polygon_has_rim(polygon))
            fill(raster, polygon, 1, polygon->rim);
    for (const Polygon *polygon = first; polygon < end && with_seams; polygon++)
        if (polygon->tile && polygon_has_rim(polygon))
            fill_inside(raster, polygon, with_seams);
}

static Rect touched_cells(const Scene *scene)
{
    Box box = polygons_box(scene->polygons, scene_end(scene));
    int x = round_up(box.low.x) - 2, y = round_up(box.low.y) - 2;
    return (Rect){x, y, round_up(box.high.x) + 1 - x, round_up(box.high.y) + 1 - y};
}

Raster raster_of(const Scene *scene, Rect clip, bool with_seams)
{
    Raster raster = {.scene = scene, .cells = rect_intersection(touched_cells(scene), clip)};
    size_t count = (size_t)raster.cells.width * raster.cells.height * CELL_SAMPLES;
    raster.samples = allocate(count + 1, sizeof(Sample));
    for (const Polygon *first = scene->polygons, *end; first < scene_end(scene); first = end) {
        end = scene_group_end(scene, first);
        fill_group(&raster, first, end, with_seams);
    }
    return raster;
}

const Polygon *raster_polygon(const Raster *raster, int x, int y)
{
    if (!rect_contains(raster->cells, x, y))
        return NULL;
    Sample sample = raster_row(raster, x, y, SAMPLE_ROWS / 2)[SAMPLE_COLUMNS / 2];
    return sample < INK_COUNT ? NULL : &raster->scene->polygons[sample - INK_COUNT];
}
