/* Shares the screen among a page's words, the live puzzle and the case's diagram. */
#pragma once

#include "ui/screens/learn/page_view.h"
#include "ui/widgets/board.h"

/* Draws the pictures, and returns the room for the words. Whatever view the player has chosen, the
 * words come first. It sets the view's `diagram_rows`. */
Rect page_draw_pictures(Board *board, Canvas *canvas, Rect area, PageView *view,
                        const Marks *marks);
