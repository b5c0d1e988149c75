/* A generator is a program that the build runs: src/build/generate/NAME/main.c fills in a structure
 * without pointers, which is then inside `cube`, read-only, as `NAME_tables`. */
#pragma once

#include <stddef.h>

/* The whole of a generator's main: has `fill` write `size` zeroed bytes, and saves them in the
 * file that the command line names. Returns the exit status. */
int generator_run(int argument_count, char **arguments, size_t size, void (*fill)(void *tables));
