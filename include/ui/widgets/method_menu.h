/* The choice of the method that the guide and hints follow. */
#pragma once

#include "ui/app.h"

/* For the present puzzle, which must have a guide. `choose` is given an index for menu_method. */
void open_method_menu(App *app, Handler *choose);

const Method *menu_method(const App *app, int index);
