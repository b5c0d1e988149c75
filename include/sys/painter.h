/* Brings the terminal's picture up to date with a canvas. Needs sys/terminfo.h. */
#pragma once

#include "render/canvas.h"

typedef struct Painter Painter;

Painter *painter_create(void);
void painter_free(Painter *painter);

/* Nothing on the screen can be trusted any more: the next canvas is drawn whole. */
void painter_forget(Painter *painter);

/* Returns about how many bytes it took. */
size_t painter_paint(Painter *painter, const Canvas *canvas);
