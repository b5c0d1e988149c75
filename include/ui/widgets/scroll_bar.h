/* The bar beside a list that is longer than its room. */
#pragma once

#include "ui/app.h"

/* `bar` is one column, as tall as the rows on show, of which `top` is the first. A click on it
 * calls `choose` with the row that the place stands for. */
void draw_scroll_bar(App *app, Canvas *canvas, Rect bar, int top, int count, Handler *choose);
