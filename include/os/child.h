/* Runs other programs, without a shell and without access to the terminal. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

bool child_is_installed(const char *program);

/* Starts `words`, which ends in NULL, with the bytes as its input and its output thrown away.
 * Returns the process to wait for, or 0: also where the input is more than a pipe holds. */
pid_t child_start(const char *const words[], const void *input, size_t length);
