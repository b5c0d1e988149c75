/* The bar beside a list that is longer than its room. */
#pragma once

#include "ui/app.h"

/* The first row on show, moved no further than keeps the selected one among the `rows` shown. */
int scroll_to_show(int top, int selected, int rows, int count);

/* `bar` is one column, as tall as the rows on show, of which `top` is the first. A click on it
 * calls `choose` with the row that the place stands for. */
void draw_scroll_bar(App *app, Canvas *canvas, Rect bar, int top, int count, Handler *choose);
