/* Links that show a solve in a browser: Twizzle's, and those of the older alg.cubing.net. */
#pragma once

#include "modes/replay/comments.h"
#include "modes/replay/written.h"

/* Where the first link to either site starts in the text, or NULL. */
const char *link_find(const char *text);

/* Reads the link that link_find gave into an empty solve. */
bool link_read(const char *link, WrittenSolve *solve, Error *error);

/* Adds a Twizzle link. */
void link_format(const Puzzle *puzzle, const Alg *scramble, const Alg *solution,
                 const Comments *comments, Text *link);
