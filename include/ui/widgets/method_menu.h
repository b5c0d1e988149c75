/* The choice of the method that the guide and hints follow. */
#pragma once

#include "ui/app.h"

/* For the present puzzle, which must have a guide. `choose` is given an index into its methods. */
void open_method_menu(App *app, Handler *choose);
