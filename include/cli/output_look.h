/* How pictures on standard output are to look. */
#pragma once

#include "cli/command.h"
#include "render/palette.h"

/* From --color, the terminal, the locale and the player's settings. */
Look output_look(const Invocation *invocation);
