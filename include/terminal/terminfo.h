/* The terminal's entry in the terminfo database. */
#pragma once

#include "base/text.h"
#include "render/palette.h"

/* Makes the entry for TERM current, or xterm-256color's where this machine has none. False where
 * the terminal cannot place its cursor. */
bool terminfo_load(Error *error);
void terminfo_unload(void);

/* What TERM and COLORTERM say can be shown, whatever NO_COLOR asks. Needs no entry to be loaded. */
ColourDepth terminfo_colour_depth(void);

/* A capability of the loaded entry, or "" where it has none. */
const char *terminfo_string(const char *name);
bool terminfo_flag(const char *name);

/* Adds a capability's bytes, without the delays that it asks for. */
void terminfo_add(Text *text, const char *capability);

/* The same for one that takes a parameter or two, which are never negative. */
void terminfo_add_with(Text *text, const char *capability, int first, int second);
