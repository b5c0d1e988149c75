/* Replacing the algorithm of the case at the menu's cursor, and restoring it. Each `self` is the
 * TrainMenu. */
#pragma once

#include "base/error.h"

/* Checks the text against the case, and puts it in force. */
bool own_algorithm_accept(void *self, const char *text, Error *error);

/* Handlers. */
void own_algorithm_ask(void *self, int unused);
void own_algorithm_restore(void *self, int unused);
