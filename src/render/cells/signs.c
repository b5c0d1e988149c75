/* The characters that stand on stickers: a colour's letter, a mark's sign, a small arrow. */
#include "render/cells/raster.h"

/* Most needed first. */
typedef enum { LETTER, MARK, ARROW, SIGNS } Sign;

uint32_t mark_sign(uint8_t marks, bool blocks)
{
    if (marks & MARK_CURSOR)
        return blocks ? U'◆' : '@';
    if (marks & MARK_PIECE)
        return blocks ? U'●' : '#';
    if (marks & MARK_SUSPECT)
        return '!';
    if (marks & MARK_GOAL)
        return blocks ? U'○' : 'o';
    return 0;
}

static uint32_t arrow_sign(Point heading, const Look *look)
{
    enum { FOUR_WAYS = 4, EIGHT_WAYS = 8 };
    /* So that what lies exactly between two ways goes up or down, as it reads on a top face. */
    const float stretch = 1.1F * CELL_ASPECT;
    if (point_is_zero(heading))
        return 0;
    float turns = 1 + atan2f(heading.y * stretch, heading.x) / FULL_TURN;
    bool blocks = look_style(look) == STYLE_BLOCKS;
    if (blocks && !look->few_glyphs)
        return U"→↘↓↙←↖↑↗"[(int)roundf(turns * EIGHT_WAYS) % EIGHT_WAYS];
    return (blocks ? U"→↓←↑" : U">v<^")[(int)roundf(turns * FOUR_WAYS) % FOUR_WAYS];
}

static bool is_free(const Canvas *canvas, const Raster *raster, const Polygon *polygon, int x,
                    int y)
{
    if (raster_polygon(raster, x, y) != polygon)
        return false;
    uint32_t glyph = canvas_cell(canvas, x, y).glyph;
    if (look_style(&canvas->look) == STYLE_BLOCKS)
        return polygon->tile || glyph == ' ';
    return polygon->tile || (glyph != '/' && glyph != '\\' && glyph != '|');
}

/* Fills a cell that is cut, and those beside it that are cut alike, so that it leaves no step. */
static void level_row(Canvas *canvas, const Raster *raster, const Polygon *polygon, int x, int y)
{
    Cell cut = canvas_cell(canvas, x, y);
    for (int column = x - 1; column <= x + 1; column++)
        if (raster_polygon(raster, column, y) == polygon &&
            cell_equal(canvas_cell(canvas, column, y), cut))
            canvas_put(canvas, column, y, ' ', (Pen){INK_SEAM, polygon->ink, 0});
}

static Pen sign_pen(const Polygon *polygon, Sign sign, Cell under)
{
    /* A tile with no room for a rim has its mark on a patch of the rim's colour. */
    bool patch = sign == MARK && polygon->tile && point_is_zero(polygon->seam);
    Pen pen = {INK_LABEL, patch ? polygon->rim : polygon->ink, TEXT_BOLD};
    /* The line under a tile goes on, and is dark. Only a letter must read on any colour. */
    if (sign != LETTER && polygon->tile)
        pen = (Pen){INK_SEAM, pen.back, under.pen.effects & TEXT_UNDERLINE};
    return pen;
}

/* The signs go side by side from the middle, as far as the sticker has room. */
static void draw_sticker_signs(Canvas *canvas, const Raster *raster, const Polygon *polygon, int x,
                               int y)
{
    static const int offsets[SIGNS] = {0, 1, -1};
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    uint32_t signs[SIGNS] = {(uint32_t)polygon->letter, mark_sign(polygon->marks, blocks),
                             arrow_sign(polygon->heading, &canvas->look)};
    /* A sign needs a whole cell. A letter takes one, but a mark with a rim can do without. */
    if (blocks && !polygon->tile && canvas_cell(canvas, x, y).glyph != ' ') {
        if (!signs[LETTER] && (polygon_has_rim(polygon) || !signs[MARK]))
            return;
        level_row(canvas, raster, polygon, x, y);
    }
    for (int sign = 0, tried = 0; sign < SIGNS; sign++) {
        if (!signs[sign])
            continue;
        while (tried < SIGNS && !is_free(canvas, raster, polygon, x + offsets[tried], y))
            tried++;
        if (tried == SIGNS)
            return;
        int column = x + offsets[tried++];
        canvas_put(canvas, column, y, signs[sign],
                   sign_pen(polygon, sign, canvas_cell(canvas, column, y)));
    }
}

void draw_signs(Canvas *canvas, const Raster *raster)
{
    const Scene *scene = raster->scene;
    for (const Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        int x, y;
        polygon_cell(polygon, &x, &y);
        if (!rect_contains(raster->cells, x, y))
            continue;
        if (polygon->kind == POLYGON_STICKER)
            draw_sticker_signs(canvas, raster, polygon, x, y);
        else if (polygon->letter)
            canvas_put(canvas, x, y, (uint32_t)polygon->letter,
                       (Pen){INK_SEAM, polygon->ink, TEXT_BOLD});
    }
}
