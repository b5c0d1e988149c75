/* A problem as the daily and practice commands print it. */
#pragma once

#include "cli/command.h"
#include "modes/daily/problem.h"

/* Whether output is a terminal, and none of the options for text (ended by NULL) is given. */
bool wants_full_screen(const Invocation *invocation, const char *const *text_options);

/* Adds the picture, with no spoiler. */
void problem_add_picture(const Invocation *invocation, const Puzzle *cube, const Problem *problem,
                         Text *text);
