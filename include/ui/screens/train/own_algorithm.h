/* Replacing the algorithm of the case at the menu's cursor, and restoring it. Each `self` is the
 * TrainMenu. */
#pragma once

#include "ui/screens/train/menu.h"

void own_algorithm_paste(TrainMenu *menu, const char *text);

/* Handlers. */
void own_algorithm_ask(void *self, int unused);
void own_algorithm_restore(void *self, int unused);
