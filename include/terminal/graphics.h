/* How a terminal shows images, and the questions that find that out. Nothing here touches the
 * terminal: the caller sends what is added to `output`, and passes on the answers. */
#pragma once

#include "base/text.h"
#include "render/palette.h"

typedef enum { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_SIXEL } ImageProtocol;

typedef struct {
    int width, height;
} PixelSize;

/* A cell that is said to be larger is taken to be of unknown size. */
enum { MAX_CELL_WIDTH = 96, MAX_CELL_HEIGHT = 180 };

enum { MAX_PIXELS_ACROSS = 7680, MAX_PIXELS_DOWN = 4320 }; /* Of the window, that we use. */

enum { SIXEL_BAND = 6 }; /* Sixel paints this many rows of pixels at once. */

typedef struct {
    ImageProtocol protocol;
    PixelSize cell;          /* Above 0 wherever there is a protocol. */
    Shade background;        /* As in Look. */
    int sixel_registers;     /* The colours that one sixel image may have. */
    PixelSize largest_image; /* A larger one must be sent in pieces. */
} Graphics;

/* A zeroed one has asked nothing. */
typedef struct {
    int unanswered; /* Rounds of questions. Each ends with one that every terminal answers. */
    bool asked_all; /* The first round may be that last question alone. */
    bool heard;     /* Anything at all has come back. */
    bool concluded; /* The result is the terminal's own word, and no longer a default. */
    bool has_kitty, has_sixel;
    PixelSize window_cell, answered_cell;
    Shade background;
    int sixel_registers;
    PixelSize largest_sixel;
    bool has_pixel_mouse, pixel_mouse_on; /* Mode 1016, as the terminal last told. */
} GraphicsQuery;

/* Asks everything at once. A terminal that does not know a question may print it or scroll, so
 * begin with this only on a blank screen. */
void graphics_ask(GraphicsQuery *query, Text *output);

/* Asks what kind of terminal it is, which is safe anywhere. The rest follows only where the answer
 * shows one that skips what it does not know. That takes a second round trip. */
void graphics_ask_kind(GraphicsQuery *query, Text *output);

/* Asks only about the mouse. The answer marks where, among the reports, a change took effect. */
void graphics_ask_pixel_mouse(GraphicsQuery *query, Text *output);

/* Takes any report from terminal/decoder.h. It may lead to more questions. */
void graphics_hear(GraphicsQuery *query, const char *report, Text *output);

/* The cell's size as the window's size gives it, or zeros. The terminal's own answer is preferred,
 * until this changes. */
void graphics_set_window_cell(GraphicsQuery *query, PixelSize cell);

/* Whether the result has the true size of a cell, which mouse reports in pixels need. */
bool graphics_knows_cell(const GraphicsQuery *query);

Graphics graphics_result(const GraphicsQuery *query);

bool graphics_equal(const Graphics *a, const Graphics *b);

/* Fills in what a Look says about pixels. */
void graphics_apply(const Graphics *graphics, Look *look);
