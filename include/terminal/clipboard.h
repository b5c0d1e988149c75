/* Copying by OSC 52, which reaches the player's own clipboard through SSH. */
#pragma once

#include "base/text.h"

/* Adds to `output` what the terminal must be sent, in the forms that tmux and screen pass on. */
void clipboard_copy(const char *text, Text *output);
