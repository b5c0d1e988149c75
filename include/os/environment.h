/* What the environment says about where the program is shown. */
#pragma once

#include <stdbool.h>

/* The variable's value, or "" where it is not set. */
const char *environment_value(const char *name);

/* Whether the player has logged in over SSH. */
bool environment_is_remote(void);

/* Whether characters beyond ASCII can be shown. */
bool environment_has_unicode(void);

/* Whether TERM begins so, as "screen" begins "screen-256color". */
bool environment_term_is(const char *family);

/* NO_COLOR. */
bool environment_forbids_colour(void);

/* Whether COLORTERM says that any colour can be shown. */
bool environment_claims_direct_colour(void);
