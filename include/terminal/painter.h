/* Brings the terminal's picture up to date with a canvas. Needs terminal/terminfo.h.
 * It uses ncurses' terminfo calls but not refresh(), which sets both colours at nearly every cell
 * of a puzzle and so cannot fit a turn into a slow link. */
#pragma once

#include "render/canvas.h"
#include "terminal/graphics.h"

typedef struct Painter Painter;

Painter *painter_create(void);
void painter_free(Painter *painter);

/* Nothing on the screen can be trusted any more: the next canvas is drawn whole. */
void painter_forget(Painter *painter);

void painter_forget_cursor(Painter *painter);

/* They are painted again with the next canvas, without flicker. xterm remembers only 16 images, so
 * it cannot redraw ours by itself when its window is uncovered. False where there are none. */
bool painter_forget_sixels(Painter *painter);

/* How images are sent from now on. Over a link they are compressed harder. */
void painter_set_graphics(Painter *painter, const Graphics *graphics, bool remote);

/* Adds the bytes to send, which are none where nothing has changed. True where an image is among
 * them. */
bool painter_paint(Painter *painter, const Canvas *canvas, Text *output);
