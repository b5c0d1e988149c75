/* Choosing among the methods that are taught. Each function takes a puzzle that has a guide. */
#pragma once

#include "base/error.h"
#include "teach/teacher.h"

/* Every taught method's name, whatever its puzzle. */
#define METHOD_NAMES "beginner", "2look", "cfop", "ortega"
enum { TAUGHT_METHODS = 4 };

/* Its place among METHOD_NAMES. */
int method_number(const Method *method);

/* The one to learn after the teacher's, or NULL. */
const Method *next_method(const Teacher *teacher);

/* NULL, with a message that lists the puzzle's methods, where it has none of that name. */
const Method *taught_method(const Puzzle *puzzle, const char *name, Error *error);

/* The method to follow, given the player's choice, which may be another puzzle's. On a puzzle that
 * lacks it, it is the beginner's. */
const Method *usable_method(const Puzzle *puzzle, const char *name);
