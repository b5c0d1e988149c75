/* The lines between tiles. A cell has two colours and a block glyph parts them only one way, so the
 * line under a tile is an underline, which can share a cell with the line beside it. */
#include "render/cells/raster.h"

typedef enum { LINE_NONE, LINE_THIN, LINE_BETWEEN_FACES } Line;

static Line line_toward(const Raster *raster, const Polygon *tile, int x, int y)
{
    const Polygon *other = raster_polygon(raster, x, y);
    if (!other || !polygon_is_sticker(other) || other->place == tile->place)
        return LINE_NONE;
    return other->face == tile->face ? LINE_THIN : LINE_BETWEEN_FACES;
}

/* Only tiles of one colour get an underline between them. Terminals draw it above the foot of the
 * cell, so between two colours it would leave a sliver of the upper one. */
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

static bool has_sign(Cell cell)
{
    return cell.pen.front == INK_LABEL;
}

/* The line over a cell takes part of the cell above, or of this one; between two signs it is an
 * underline. */
static void rule_above(Canvas *canvas, int x, int y, bool upper_first)
{
    Cell upper = canvas_cell(canvas, x, y - 1), lower = canvas_cell(canvas, x, y);
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    if (upper.pen.back < INK_STICKERS || lower.pen.back < INK_STICKERS)
        return;
    if (!blocks && upper.glyph == ' ') /* This much shows even in plain text. */
        upper.glyph = '_';
    if (upper.glyph != '_')
        upper.pen.effects |= TEXT_UNDERLINE;
    if (blocks && !has_sign(upper) && (upper_first || has_sign(lower)))
        canvas_put(canvas, x, y - 1, U'▃', (Pen){INK_SEAM, upper.pen.back, 0});
    else if (blocks && !has_sign(lower))
        canvas_put(canvas, x, y, U'▅', (Pen){INK_SEAM, lower.pen.back, TEXT_REVERSE});
    else
        canvas_put(canvas, x, y - 1, upper.glyph, upper.pen);
}

void draw_line_between_faces(Canvas *canvas, int left, int y, int width)
{
    Rect rows = rect_intersection((Rect){left, y - 1, width, 2}, canvas_rect(canvas));
    if (rows.height < 2)
        return;
    bool upper_is_clear = true;
    for (int x = rows.x; x < rows.x + rows.width; x++)
        upper_is_clear &= !has_sign(canvas_cell(canvas, x, y - 1));
    for (int x = rows.x; x < rows.x + rows.width; x++)
        rule_above(canvas, x, y, upper_is_clear);
}
