/* The lines between tiles. A cell has two colours and a block glyph parts them only one way, so the
 * line under a tile is an underline, which can share a cell with the line beside it. */
#include "render/cells/raster.h"

typedef enum { LINE_NONE, LINE_THIN, LINE_BETWEEN_FACES } Line;

static Line line_toward(const Raster *raster, const Polygon *tile, int x, int y)
{
    const Polygon *other = raster_polygon(raster, x, y);
    if (!other || other->kind != POLYGON_STICKER || other->place == tile->place)
        return LINE_NONE;
    return other->face == tile->face ? LINE_THIN : LINE_BETWEEN_FACES;
}

/* Terminals draw an underline above the foot of the cell. Between two colours, which need no line,
 * it would leave a sliver of the upper one. */
static void rule_in_blocks(Canvas *canvas, const Raster *raster, const Polygon *tile, int x, int y)
{
    static const uint32_t uprights[] = {
        [LINE_NONE] = ' ', [LINE_THIN] = U'▕', [LINE_BETWEEN_FACES] = U'▐'};
    if (canvas_cell(canvas, x, y).glyph != ' ')
        return;
    Line beside = line_toward(raster, tile, x + 1, y), under = line_toward(raster, tile, x, y + 1);
    bool alike = under == LINE_THIN && raster_polygon(raster, x, y + 1)->ink == tile->ink;
    canvas_put(canvas, x, y,
               under == LINE_BETWEEN_FACES && beside == LINE_NONE ? U'▂' : uprights[beside],
               (Pen){INK_SEAM, tile->ink, alike ? TEXT_UNDERLINE : 0});
}

static void rule_in_ascii(Canvas *canvas, const Raster *raster, const Polygon *tile, int x, int y)
{
    Pen pen = {INK_SEAM, tile->ink, 0};
    if (raster_polygon(raster, x + 1, y) != tile)
        canvas_put(canvas, x, y, tile->light == LIGHT_BRIGHT ? '/' : '|', pen);
    else if (raster_polygon(raster, x, y + 1) != tile)
        canvas_put(canvas, x, y, '_', pen);
}

void draw_tile_lines(Canvas *canvas, const Raster *raster)
{
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    if (blocks && canvas->look.few_glyphs)
        return;
    Rect cells = raster->cells;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Polygon *polygon = raster_polygon(raster, x, y);
            if (polygon && polygon->tile && !polygon_has_rim(polygon))
                (blocks ? rule_in_blocks : rule_in_ascii)(canvas, raster, polygon, x, y);
        }
}
