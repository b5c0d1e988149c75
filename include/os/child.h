/* Runs other programs, without a shell and without access to the terminal. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

bool child_is_installed(const char *program);

/* Starts `words`, which ends in NULL, with the bytes as its input and its output thrown away.
 * Returns the process to wait for, or 0: also where the input is more than a pipe holds. */
pid_t child_start(const char *const words[], const void *input, size_t length);

/* Runs `words` to its end with no input, and adds its output and messages. Where it fails, the
 * error quotes them. */
bool child_run(const char *const words[], Text *output, Error *error);
