/* A scene as a fine grid of samples that say what is there, and the steps from samples to
 * character cells. */
#pragma once

#include "render/cells/lattice.h"

/* Samples are square, and fine enough for the eighths of a row that block glyphs offer. */
enum { SAMPLE_COLUMNS = 4, SAMPLE_ROWS = 8, CELL_SAMPLES = SAMPLE_COLUMNS * SAMPLE_ROWS };

/* Below INK_COUNT it is an ink: the background (INK_TEXT), a seam or a rim. Otherwise it is
 * INK_COUNT plus the index of a polygon. */
typedef uint16_t Sample;

typedef struct {
    const Scene *scene;
    Rect cells; /* The part of the canvas that the scene touches. */
    Sample *samples;
} Raster;

static inline bool polygon_has_rim(const Polygon *polygon)
{
    return polygon->rim != INK_SEAM && !point_is_zero(polygon->seam);
}

/* The cell that carries its letter. */
static inline void polygon_cell(const Polygon *polygon, int *x, int *y)
{
    point_cell(polygon_middle(polygon), x, y);
}

/* Release its samples with free(). */
Raster raster_of(const Scene *scene, Rect clip, bool with_seams);

/* A cell's first sample in one of its rows. */
static inline const Sample *raster_row(const Raster *raster, int x, int y, int row)
{
    Rect cells = raster->cells;
    size_t line = (size_t)(y - cells.y) * SAMPLE_ROWS + row;
    return &raster->samples[(line * cells.width + (x - cells.x)) * SAMPLE_COLUMNS];
}

/* The polygon in the middle of a cell, or NULL. */
const Polygon *raster_polygon(const Raster *raster, int x, int y);

static inline bool cell_is_blank(Cell cell)
{
    return cell.glyph == ' ' && cell.pen.back == INK_TEXT;
}

/* Whether a cell is within the bounds and the canvas, and has nothing on it. */
static inline bool is_free_cell(const Canvas *canvas, Rect bounds, int x, int y)
{
    return rect_contains(bounds, x, y) && rect_contains(canvas_rect(canvas), x, y) &&
           cell_is_blank(canvas_cell(canvas, x, y));
}

/* What is drawn `behind` takes only blank cells. */
void draw_blocks(Canvas *canvas, const Raster *raster, Grain grain, bool behind);
void draw_strokes(Canvas *canvas, const Raster *raster);

/* Adds the lines between tiles to what either of those has drawn. */
void draw_tile_lines(Canvas *canvas, const Raster *raster);

/* Draws a line between a row of stickers and the row just above it. */
void draw_line_between_faces(Canvas *canvas, int left, int y, int width);

/* The character that stands for a sticker's marks, or 0. */
uint32_t mark_sign(uint8_t marks, const Look *look);

/* The character that points most nearly one way, or 0 for no way. */
uint32_t arrow_sign(Point arrow_way, const Look *look);

/* Letters, marks and small arrows on the stickers. */
void draw_signs(Canvas *canvas, const Raster *raster);
