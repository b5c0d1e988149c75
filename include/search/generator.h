/* Tables that are made while the program is built, and are then inside it, read-only.
 *
 * A file NAME_generator.c under src/puzzles/ defines the function below. The build runs it, and
 * links the result in as the object `NAME_tables`. A generator cannot use a puzzle's descriptor,
 * which refers to those very tables, so it starts from puzzle_of_geometry. */
#pragma once

#include <stddef.h>

/* Returns `*size` bytes without pointers in them, to release with free(). */
void *generate_tables(size_t *size);
