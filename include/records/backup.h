/* Reading and replacing the small stored files without losing anything: contents that are damaged,
 * or that another running program wrote, are first copied to NAME.tsv.old. */
#pragma once

#include "records/tsv.h"

typedef enum {
    READ_DONE,
    READ_DAMAGED, /* The other lines were read. The error names the file and its copy. */
    READ_FAILED,  /* The file must not be replaced. */
} ReadOutcome;

/* Takes in the reader's current line. False where that is damaged. */
typedef bool LineReader(const TsvReader *reader, void *data);

/* Reads every line, and copies the file where one is damaged. Damage that the copy already holds
 * gives READ_DONE, so that the player is told once. */
ReadOutcome backup_read(const Store *store, const TsvFormat *format, LineReader *read_line,
                        void *data, Error *error);

/* For a file of one line, which two programs cannot merge. `known` is that line as this program
 * last read or wrote it, and is kept up to date; a file that holds anything else is copied. */
bool backup_replace(const Store *store, const TsvFormat *format, const Text *line, Text *known,
                    Error *error);

/* Makes the reader's current line the `known` one. */
void backup_remember(const TsvReader *reader, Text *known);
