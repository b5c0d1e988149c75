/* The player's sets, read from files by name. Nothing but the command line may do that. */
#pragma once

#include "modes/train/own_sets.h"

/* The set in a file, or in standard input for "-". The error names the file. */
CaseSet *set_files_read(const char *path, PuzzleKind usual, Error *error);

/* Adds those in the folder `sets` beside the config, by their names. */
void set_files_find(OwnSets *own);
