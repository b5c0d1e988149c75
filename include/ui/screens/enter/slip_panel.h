/* The `enter` screen while a slip is looked for. */
#pragma once

#include "ui/screens/enter/enter_view.h"

void enter_draw_slip(Enter *enter, Canvas *canvas, Rect area);
