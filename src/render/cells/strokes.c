/* Samples to ASCII: light as a fill character, and each edge as a run of strokes. Edges are traced
 * rather than read from the samples, so they stay one character thick at any angle. */
#include "render/cells/raster.h"

/* Half shade is a dot in every other column, which leaves the strokes standing out. */
static uint32_t fill_character(const Polygon *polygon, int x)
{
    int middle, row;
    polygon_cell(polygon, &middle, &row);
    if (polygon->marks & MARK_FADED || polygon->light == LIGHT_BRIGHT)
        return ' ';
    return polygon->light == LIGHT_DIM ? ':' : (x - middle) % 2 ? ' ' : '.';
}

static void draw_fills(Canvas *canvas, const Raster *raster)
{
    Rect cells = raster->cells;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Polygon *polygon = raster_polygon(raster, x, y);
            if (!polygon)
                continue;
            bool plain = canvas->look.depth == DEPTH_NONE;
            if (!polygon_is_sticker(polygon))
                canvas_put(canvas, x, y, '#', PEN_DIM);
            else
                canvas_put(canvas, x, y, fill_character(polygon, x),
                           (Pen){plain ? INK_DIM : INK_LABEL, polygon->ink, 0});
        }
}

typedef struct {
    Canvas *canvas;
    const Raster *raster;
    const Polygon *polygon;
} Tracer;

/* A steep stroke is drawn on the background, like a seam, and a shallow one on its sticker's
 * colour. So is a slanted one on a cube's side face, or too little of that colour would be left. */
static void put_stroke(const Tracer *tracer, int x, int y, char stroke, bool steep)
{
    const Polygon *owner = raster_polygon(tracer->raster, x, y);
    if (!rect_contains(tracer->raster->cells, x, y) ||
        (owner && owner->group > tracer->polygon->group))
        return;
    bool on_sticker = owner && polygon_is_sticker(owner) &&
                      (!steep || (stroke != '|' && fabsf(owner->facing.x) > 0.9F));
    canvas_put(tracer->canvas, x, y, (uint32_t)stroke,
               on_sticker ? (Pen){INK_SEAM, owner->ink, 0} : PEN_TEXT);
}

/* Breaks ties alike for the two stickers that share an edge. */
static const float tie_break = 0.02F;

static void trace_steep(const Tracer *tracer, Point top, Point bottom)
{
    const float upright = 0.3F;
    float slope = (bottom.x - top.x) / (bottom.y - top.y);
    char stroke = fabsf(slope) < upright ? '|' : slope > 0 ? '\\' : '/';
    for (int y = (int)floorf(top.y + 0.5F + tie_break); (float)y + 0.5F < bottom.y + tie_break;
         y++) {
        float x = top.x + slope * ((float)y + 0.5F - top.y);
        put_stroke(tracer, (int)floorf(x + tie_break), y, stroke, true);
    }
}

static void trace_shallow(const Tracer *tracer, Point left, Point right)
{
    const float baseline = 0.1F; /* An underscore lies at the very bottom of its cell. */
    float slope = (right.y - left.y) / (right.x - left.x);
    const char *by_height = slope > 0 ? "`-._" : "'-._";
    for (int x = (int)floorf(left.x + 0.5F + tie_break); (float)x + 0.5F < right.x - tie_break;
         x++) {
        float y = left.y + slope * ((float)x + 0.5F - left.x) - baseline;
        float row = floorf(y);
        put_stroke(tracer, x, (int)row, by_height[(int)((y - row) * 3.99F)], false);
    }
}

static void trace_edges(const Tracer *tracer, bool steep)
{
    const float steepness = 0.45F;
    const Polygon *polygon = tracer->polygon;
    for (int i = 0; i < polygon->corner_count; i++) {
        Point a = polygon->corners[i], b = polygon->corners[(i + 1) % polygon->corner_count];
        float across = fabsf(b.x - a.x), down = fabsf(b.y - a.y);
        if (steep != (down > steepness * across) || across + down < 0.5F)
            continue;
        if (steep)
            trace_steep(tracer, a.y < b.y ? a : b, a.y < b.y ? b : a);
        else
            trace_shallow(tracer, a.x < b.x ? a : b, a.x < b.x ? b : a);
    }
}

void draw_strokes(Canvas *canvas, const Raster *raster)
{
    draw_fills(canvas, raster);
    for (int steep = 0; steep < 2; steep++)
        for (const Polygon *polygon = raster->scene->polygons; polygon < scene_end(raster->scene);
             polygon++)
            if (!point_is_zero(polygon->seam))
                trace_edges(&(Tracer){canvas, raster, polygon}, steep);
}
