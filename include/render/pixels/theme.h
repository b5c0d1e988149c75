/* The colours of the pixel style, and its measures in a terminal's cells. */
#pragma once

#include "render/canvas.h"
#include "render/scene/scene.h"

/* From 0xRRGGBB; higher bits are ignored. */
#define RGB(hex)                                                                                   \
    ((Rgba){(uint8_t)((hex) >> 16 & 0xFF), (uint8_t)((hex) >> 8 & 0xFF), (uint8_t)((hex)&0xFF),    \
            UINT8_MAX})

/* The colours that depend on the terminal's background. */
typedef struct {
    bool dark;    /* The background is known to be dark. */
    Rgba body;    /* The puzzle's plastic. */
    Rgba contour; /* A hairline round it, without which it is lost on a dark background. */
    Rgba text;    /* Like the terminal's own; clear where that cannot be guessed. */
    Rgba letter;  /* A face's letter beside the puzzle. */
    Rgba hint;    /* The arrow. */
    Rgba turning; /* The hint's colour on the plastic: for the cut that turns, and for a cursor. */
    Rgba plot;    /* The line or the bars of a plot. */
    Rgba rule;    /* Faint lines across a plot. */
} Theme;

Theme theme_of(const Look *look);

/* An ink in direct colour, whatever the terminal's text can show. Not for INK_TEXT. */
Rgba ink_rgba(const Look *look, Ink ink);

/* `share` of the way from one colour to another. */
Rgba rgba_mix(Rgba from, Rgba to, float share);

/* Nearly black or nearly white, whichever reads on a colour. */
Rgba rgba_contrast(Rgba colour);

/* A cell's width and height in pixels; a common size while the terminal has not told. */
static inline Point cell_size(const Look *look)
{
    return look->cell_width > 0 && look->cell_height > 0
               ? (Point){(float)look->cell_width, (float)look->cell_height}
               : (Point){9, 18};
}

static inline Point in_pixels(const Look *look, Point cells)
{
    Point cell = cell_size(look);
    return (Point){cells.x * cell.x, cells.y * cell.y};
}

static inline Point in_cells(const Look *look, Point pixels)
{
    Point cell = cell_size(look);
    return (Point){pixels.x / cell.x, pixels.y / cell.y};
}

static inline Box box_in_pixels(const Look *look, Rect cells)
{
    Box box = box_of_rect(cells);
    return (Box){in_pixels(look, box.low), in_pixels(look, box.high)};
}

/* The size of the largest picture that is drawn in a room, in pixels. */
Point room_in_pixels(const Look *look, Rect room);

/* The fewest cells in the middle of a room that hold so many pixels. */
Rect cells_holding(const Look *look, Rect room, Point pixels);

/* Where a picture lies that is measured in units of its own. */
typedef struct {
    Rect extent;  /* Empty where it does not fit. */
    Point middle; /* In pixels. */
    float unit;   /* The pixels in a unit. */
} PixelFit;

/* As large as the view's room allows, with a unit of `least` to `most` pixels. */
PixelFit pixel_fit(const View *view, Point size, float least, float most);
