/* The sets that the player has written, as opposed to those that come with the program. */
#pragma once

#include "base/text.h"
#include "teach/cases/case_set.h"

/* Adds a file's bytes as UTF-8. A spreadsheet's "Unicode text" is UTF-16 that starts with its mark.
 */
bool set_text_decode(const Text *contents, Text *text, Error *error);

/* The set in a file's contents. It is for the puzzle that the file names, or else for `usual`. */
CaseSet *own_set_read(const char *name, const Text *contents, PuzzleKind usual, Error *error);

enum { MAX_OWN_SETS = 100 };

/* Those in the player's folder. It starts zeroed. */
typedef struct OwnSets {
    CaseSet *sets[MAX_OWN_SETS];
    int count;
    Text mistakes; /* A line for each file that could not be read. */
} OwnSets;

void own_sets_free(OwnSets *own);
