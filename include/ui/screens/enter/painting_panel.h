/* The `enter` screen while colours are painted in. */
#pragma once

#include "ui/screens/enter/enter_view.h"

void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area);
