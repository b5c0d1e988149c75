/* A model of a terminal that shows images by kitty's protocol or as sixel, in front of libvterm,
 * which does the text. It takes the least forgiving reading of each protocol, and fails the test on
 * anything malformed. */
#pragma once

#include "terminal/graphics.h"

#include "render/canvas.h"

#include <vterm.h>

typedef struct {
    ImageProtocol protocol;
    PixelSize cell;        /* 9 by 18 unless given. */
    Shade background;      /* Near black unless given. */
    int registers, side;   /* Sixel's limits: 256 colours and 1000 pixels a side unless given. */
    bool hides_background; /* It does not answer that question. */
    bool hides_cell;       /* Nor that one. */
    bool lacks_pixel_mouse;
    bool replaces_cells; /* A sixel takes the place of older ones, where others paint over them. */
} ImageTerminalKind;

typedef struct {
    unsigned id;
    Rect cells;
    PixelSize size;
    Rgba *pixels;
} Placement;

enum { MAX_PLACEMENTS = 2 * MAX_IMAGE_PARTS };

typedef struct {
    ImageTerminalKind kind;
    VTerm *vterm;
    void (*answer)(const char *bytes, size_t length, void *context);
    void *context;
    Text unread; /* The start of a sequence. */

    Placement placements[MAX_PLACEMENTS]; /* kitty's. Only a command deletes one. */
    int placement_count;
    Text transfer_keys, transfer;
    Rgba *sixels; /* The whole screen's; see-through where there is none. */
    int columns, rows;

    bool skips_images; /* They are not decoded: a crash may cut one short, and it takes time. */
    bool pixel_mouse;
    int images_received, scrolls;
} ImageTerminal;

void image_terminal_start(ImageTerminal *terminal, ImageTerminalKind kind, VTerm *vterm);
void image_terminal_free(ImageTerminal *terminal);

void image_terminal_write(ImageTerminal *terminal, const char *bytes, size_t length);

/* For libvterm's callbacks, and after the size of its screen or of a cell has been changed. */
void image_terminal_erase(ImageTerminal *terminal, VTermRect cells);
void image_terminal_scroll(ImageTerminal *terminal);
void image_terminal_resize(ImageTerminal *terminal);

/* Whether any image lies on the cell, even a see-through part of one of kitty's. */
bool image_terminal_covers(const ImageTerminal *terminal, int column, int row);
int image_terminal_covered_cells(const ImageTerminal *terminal);

/* The pixels that differ from the canvas's images by more than sixel's rounding, and all those of
 * an image that lies where the canvas has none. */
int image_terminal_differences(const ImageTerminal *terminal, const Canvas *canvas);

/* The pixels of a PNG file, to be freed. */
Rgba *decode_png(const char *bytes, size_t length, PixelSize *size);
