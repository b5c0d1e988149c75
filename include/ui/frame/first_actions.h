/* The actions of release 1.0.0. A config that names no others may have been written for it, and
 * has made no mistake in taking a key that a later action wants. */
#pragma once

#include <stdbool.h>

/* Whether that release had the action on the screen of this title ("Turning" for the turns), or
 * with NULL on any. */
bool is_first_action(const char *screen, const char *action);
