/* What a visitor to a host can do about themselves. */
#pragma once

#include "modes/host/visit.h"
#include "ui/app.h"

/* False where the text is no name. Whether it is free is found out in the background; the player is
 * then told, and `done` is called with `self`. */
bool visitor_choose_name(App *app, const char *text, Handler *done, void *self, Error *error);

/* `listed` is the visitor as just read from the roster. */
void visitor_update_name(App *app, const Player *listed);

/* Ends the game, after which the host erases all that is the visitor's. */
void visitor_erase(App *app);
