/* A set from its text: one case a line. The manual describes the form. */
#pragma once

#include "teach/cases/case_set.h"

/* `name` is the file's, without folder or ending. NULL, with an error that names the line, where
 * the text has a mistake. Release the set with case_set_free. */
CaseSet *set_file_read(const Puzzle *puzzle, const char *name, const char *text, Error *error);
