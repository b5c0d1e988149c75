/* A grid of character cells: all that a screen or a command draws on. Whatever falls outside it is
 * clipped, and whatever is drawn is safe to send to the terminal that its Look describes. */
#pragma once

#include "base/text.h"
#include "render/palette.h"
#include "render/pixels/image.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* The glyph of the cell that the right half of a wide character covers. */
enum { GLYPH_COVERED = 0 };

typedef struct {
    uint32_t glyph;
    Pen pen;
    uint8_t image; /* The number of the image that shows on this plain space, or 0. */
} Cell;

enum { CANVAS_IMAGES = 16, MAX_IMAGE_PARTS = 32 };

/* What a terminal is to show: pixels that fill a rectangle of cells exactly. */
typedef struct {
    Rect cells;
    Image image;  /* Borrowed from the canvas until its next reset. */
    uint64_t key; /* Parts with the same key have the same pixels, in whichever frame. */
} ImagePart;

/* Kept from one frame to the next, so that a picture that has not changed is not drawn again. */
typedef struct {
    ImagePart whole;
    bool in_use;
    unsigned last_frame;
} CanvasImage;

/* A zeroed Canvas is empty, and ready for canvas_reset(). */
typedef struct {
    int width, height;
    Look look;
    Cell *cells; /* Row by row. */
    size_t capacity;
    CanvasImage *images; /* CANVAS_IMAGES of them, or NULL until one is needed. */
    unsigned frame;      /* Counts the resets. */
} Canvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_equal(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

Rect rect_intersection(Rect a, Rect b);

/* Smaller by so many cells on each side. */
Rect rect_inset(Rect rect, int columns, int rows);

/* A rectangle of this size in the middle of another. */
Rect rect_centred(Rect outer, int width, int height);

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* The cell must be on the canvas. */
static inline Cell canvas_cell(const Canvas *canvas, int x, int y)
{
    return canvas->cells[y * canvas->width + x];
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.glyph == b.glyph && pen_equal(a.pen, b.pen);
}

/* Makes it blank, at this size and for this look. */
void canvas_reset(Canvas *canvas, int width, int height, const Look *look);
void canvas_free(Canvas *canvas);

/* Draws one character, and returns the columns that it takes. A control becomes `?`, and one that
 * the terminal lacks becomes an ASCII stand-in of the same width. */
int canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen);

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen);

/* A frame of lines on the rectangle's outermost cells, with the inside made blank. */
void canvas_box(Canvas *canvas, Rect rect, Pen pen);

/* Draws one line of any text, cut with an ellipsis where it is wider than `width`. Returns the
 * columns drawn. */
int canvas_text(Canvas *canvas, int x, int y, int width, Pen pen, const char *string);
int canvas_printf(Canvas *canvas, int x, int y, int width, Pen pen, const char *format, ...)
    PRINTF_LIKE(6, 7);

/* The same on the rectangle's first row. Returns the cells drawn. */
Rect canvas_text_aligned(Canvas *canvas, Rect rect, Alignment alignment, Pen pen,
                         const char *string);

/* Wraps at spaces and newlines, and ends with an ellipsis where the rows run out. Returns the rows
 * drawn. */
int canvas_paragraph(Canvas *canvas, Rect rect, Pen pen, const char *string);

/* The rows that a paragraph needs. */
int paragraph_height(const char *string, int width);

/* Puts an image over the rectangle, in place of whatever was drawn there. `key` is a hash of all
 * that decides its pixels. Returns a clear image for the caller to draw on, or NULL where there is
 * nothing to draw: the canvas still has the image with that key, or the look shows no pixels yet.
 * Whatever is drawn on one of those cells afterwards takes the cell away from the image. */
Image *canvas_add_image(Canvas *canvas, Rect rect, uint64_t key);

/* Draws all of another canvas of the same look, images too, with its top left at a cell. */
void canvas_copy(Canvas *canvas, int x, int y, const Canvas *source);

/* What is left of the images, as rectangles that lie on the canvas and overlap neither each other
 * nor any text. An image that nothing was drawn over is one part. Returns how many there are. */
int canvas_image_parts(const Canvas *canvas, ImagePart parts[MAX_IMAGE_PARTS]);

/* Those of a part's pixels that lie in these cells. */
ImagePart image_part_within(const ImagePart *part, Rect cells);

/* Cuts a part into pieces of at most `width` by `height` pixels, which must hold a cell. Gives the
 * piece with this index, or false past the last. */
bool image_part_piece(const ImagePart *part, int width, int height, int index, ImagePart *piece);

/* Adds a row's characters, without trailing spaces or a newline. */
void canvas_row(const Canvas *canvas, int y, Text *text);

/* Adds every row as a line, with the escape sequences for its colours where the look has any. */
void canvas_print(const Canvas *canvas, Text *text);
