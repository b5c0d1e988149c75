/* The characters that stand on stickers: a colour's letter, a mark's sign, a small arrow. */
#include "render/raster.h"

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

uint32_t arrow_sign(Point heading, bool blocks)
{
    if (point_is_nothing(heading))
        return 0;
    if (fabsf(heading.x) > fabsf(heading.y) * CELL_ASPECT)
        return heading.x > 0 ? (blocks ? U'→' : '>') : (blocks ? U'←' : '<');
    return heading.y > 0 ? (blocks ? U'↓' : 'v') : (blocks ? U'↑' : '^');
}

static bool is_free(const Canvas *canvas, const Sketch *sketch, const Raster *raster,
                    const Facet *facet, int x, int y)
{
    if (raster_facet(raster, sketch, x, y) != facet)
        return false;
    uint32_t glyph = canvas_cell(canvas, x, y).glyph;
    return glyph != '/' && glyph != '\\' && glyph != '|';
}

/* Fills the cells beside a letter that are cut as its own was, so that it leaves no step. */
static void level_row(Canvas *canvas, const Sketch *sketch, const Raster *raster,
                      const Facet *facet, int x, int y)
{
    for (int beside = x - 1; beside <= x + 1; beside += 2)
        if (raster_facet(raster, sketch, beside, y) == facet &&
            cell_equal(canvas_cell(canvas, beside, y), canvas_cell(canvas, x, y)))
            canvas_put(canvas, beside, y, ' ', (Pen){INK_SEAM, facet->ink, 0});
}

/* The signs go side by side from the middle, most needed first, as far as the sticker has room. */
static void draw_facet_signs(Canvas *canvas, const Sketch *sketch, const Raster *raster,
                             const Facet *facet, int x, int y)
{
    static const int offsets[] = {0, 1, -1};
    enum { SIGNS = 3 };
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    uint32_t signs[SIGNS] = {(uint32_t)facet->letter, mark_sign(facet->marks, blocks),
                             arrow_sign(facet->heading, blocks)};
    Pen pen = {INK_LABEL, facet->ink, TEXT_BOLD};
    int tried = 0;
    if (!(signs[0] | signs[1] | signs[2]))
        return;
    /* A sign needs a whole cell. A letter takes one, but a mark with a rim can do without. */
    if (blocks && canvas_cell(canvas, x, y).glyph != ' ') {
        if (!facet->letter && (facet->rim != INK_SEAM || !signs[1]))
            return;
        level_row(canvas, sketch, raster, facet, x, y);
    }
    for (int i = 0; i < SIGNS; i++) {
        if (!signs[i])
            continue;
        while (tried < SIGNS && !is_free(canvas, sketch, raster, facet, x + offsets[tried], y))
            tried++;
        if (tried < SIGNS)
            canvas_put(canvas, x + offsets[tried++], y, signs[i], pen);
    }
}

void draw_signs(Canvas *canvas, const Sketch *sketch, const Raster *raster)
{
    for (const Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count;
         facet++) {
        int x, y;
        facet_cell(facet, &x, &y);
        if (!rect_contains(raster->cells, x, y))
            continue;
        if (facet->kind == FACET_STICKER)
            draw_facet_signs(canvas, sketch, raster, facet, x, y);
        else if (facet->letter)
            canvas_put(canvas, x, y, (uint32_t)facet->letter,
                       (Pen){INK_SEAM, facet->ink, TEXT_BOLD});
    }
}
