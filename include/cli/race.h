/* `cube daily --race`, and `--ghost`. */
#pragma once

#include "cli/command.h"

/* Returns the exit status. */
int race_command_run(const Invocation *invocation);
