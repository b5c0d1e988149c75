/* The characters that stand on stickers: a colour's letter, a mark's sign, a small arrow. */
#include "render/cells/raster.h"

#include "base/memory.h"

/* Most needed first. */
typedef enum { LETTER, MARK, RING, ARROW, SIGNS } Sign;

uint32_t mark_sign(uint8_t marks, const Look *look)
{
    bool blocks = look_style(look) != STYLE_ASCII;
    if (marks & MARK_CURSOR)
        return blocks ? U'◆' : '@';
    if (marks & MARK_PIECE)
        return blocks ? U'●' : '*';
    if (marks & MARK_SUSPECT)
        return '!';
    /* Without colour, o would be taken for orange. */
    if (marks & MARK_GOAL)
        return blocks ? U'○' : look->depth == DEPTH_NONE ? '+' : 'o';
    return 0;
}

uint32_t arrow_sign(Point arrow_way, const Look *look)
{
    enum { FOUR_WAYS = 4, EIGHT_WAYS = 8 };
    /* So that what lies exactly between two ways goes up or down, as it reads on a top face. */
    const float stretch = 1.1F * CELL_ASPECT;
    if (point_is_zero(arrow_way))
        return 0;
    float turns = 1 + atan2f(arrow_way.y * stretch, arrow_way.x) / FULL_TURN;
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

/* Makes room for a sign in a cell that is only partly the sticker's, by filling it. Cells beside it
 * with the same glyph are filled too, so that no step shows. */
static void level_row(Canvas *canvas, const Raster *raster, const Polygon *polygon, int x, int y)
{
    Cell cut = canvas_cell(canvas, x, y);
    for (int column = x - 1; column <= x + 1; column++)
        if (raster_polygon(raster, column, y) == polygon &&
            cell_equal(canvas_cell(canvas, column, y), cut))
            canvas_put(canvas, column, y, ' ', (Pen){INK_SEAM, polygon->ink, 0});
}

/* A faded sticker's letter is faint, which is all that shows it where there is no colour. */
static Pen sign_pen(const Polygon *polygon, Sign sign)
{
    bool faint = sign == LETTER && (polygon->marks & MARK_FADED);
    return (Pen){INK_LABEL, polygon->ink, faint ? TEXT_FAINT : TEXT_BOLD};
}

/* One character would be lost on a large sticker, whose dot or ring is made of blocks. False where
 * the sticker has neither, or too little room round it. */
static bool draw_large_mark(Canvas *canvas, const Raster *raster, const Polygon *polygon, int x,
                            int y)
{
    enum { WIDTH = 4, HEIGHT = 2, LEAST_STICKER_CELLS = 60 };
    static const uint32_t dot[] = U"▟██▙▜██▛", ring[] = U"▄▀▀▄▀▄▄▀";
    if (!(polygon->marks & (MARK_PIECE | MARK_GOAL)) || canvas->look.few_glyphs ||
        fabsf(polygon_area(polygon)) < 2 * LEAST_STICKER_CELLS)
        return false;
    Rect mark = {x - 1, y, WIDTH, HEIGHT}, around = rect_inset(mark, -1, 0);
    for (int row = around.y; row < around.y + around.height; row++)
        for (int column = around.x; column < around.x + around.width; column++)
            if (!is_free(canvas, raster, polygon, column, row))
                return false;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        canvas_put(canvas, mark.x + i % WIDTH, mark.y + i / WIDTH,
                   (polygon->marks & MARK_PIECE ? dot : ring)[i],
                   (Pen){INK_LABEL, polygon->ink, 0});
    return true;
}

/* The signs go side by side from the middle, as far as the sticker has room. */
static void draw_signs_on(Canvas *canvas, const Raster *raster, const Polygon *polygon, int x,
                          int y)
{
    static const int offsets[] = {0, 1, -1, 2, -2, 3, -3};
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    uint32_t signs[SIGNS] = {(uint32_t)polygon->letter, mark_sign(polygon->marks, &canvas->look), 0,
                             arrow_sign(polygon->arrow_way, &canvas->look)};
    /* A piece may be in its place already, and only turned the wrong way. */
    if (polygon->marks & MARK_PIECE)
        signs[RING] = mark_sign(polygon->marks & MARK_GOAL, &canvas->look);
    if (!signs[LETTER] && !signs[MARK] && !signs[ARROW])
        return;
    if (blocks && !polygon->tile && canvas_cell(canvas, x, y).glyph != ' ')
        level_row(canvas, raster, polygon, x, y);
    /* One small ASCII sign is easily missed, so it takes the cells that the others leave. */
    if (!blocks && signs[MARK] && !point_is_zero(polygon->seam))
        for (int column = x - 1; column <= x + 1; column++)
            if (is_free(canvas, raster, polygon, column, y))
                canvas_put(canvas, column, y, signs[MARK], sign_pen(polygon, MARK));
    if (blocks && draw_large_mark(canvas, raster, polygon, x, y))
        signs[MARK] = 0;
    size_t tried = 0;
    for (int sign = 0; sign < SIGNS; sign++) {
        if (!signs[sign])
            continue;
        while (tried < COUNT_OF(offsets) &&
               !is_free(canvas, raster, polygon, x + offsets[tried], y))
            tried++;
        if (tried == COUNT_OF(offsets))
            return;
        int column = x + offsets[tried++];
        canvas_put(canvas, column, y, signs[sign], sign_pen(polygon, sign));
    }
}

void draw_signs(Canvas *canvas, const Raster *raster)
{
    const Scene *scene = raster->scene;
    for (const Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        int x, y;
        polygon_cell(polygon, &x, &y);
        if (polygon_is_sticker(polygon) && rect_contains(raster->cells, x, y))
            draw_signs_on(canvas, raster, polygon, x, y);
    }
}
