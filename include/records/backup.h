/* Reading and replacing the small stored files without losing anything: contents that are damaged,
 * or that another running program wrote, are first copied to NAME.tsv.old. Where that is taken,
 * the copy is NAME.tsv.old2 and so on; only the last, .old9, is ever written over. */
#pragma once

#include "records/tsv.h"

typedef enum {
    READ_DONE,
    READ_DAMAGED, /* The other lines were read. The error names the file and its copy. */
    READ_FAILED,  /* The file must not be replaced. */
} ReadOutcome;

/* Takes in the reader's current line. False where that is damaged. */
typedef bool LineReader(const TsvReader *reader, void *data);

/* Reads every line, and copies the file where one is damaged. Damage that a copy already holds
 * gives READ_DONE, so that the player is told once. */
ReadOutcome backup_read(const Store *store, const TsvFormat *format, LineReader *read_line,
                        void *data, Error *error);

/* What one program knows of a file of one line, which two programs cannot merge. It starts zeroed.
 */
typedef struct {
    Text line;   /* As this program last read or wrote it. */
    int copy;    /* The number of the copy to which it last moved another program's line, or 0. */
    Text notice; /* For the player, when that number changes. Whoever shows it clears it. */
} KnownFile;

void known_file_free(KnownFile *known);

/* Writes the line. A file that holds anything but the known one is copied first. */
bool backup_replace(const Store *store, const TsvFormat *format, const Text *line, KnownFile *known,
                    Error *error);

/* Makes the reader's current line the known one. */
void backup_remember(const TsvReader *reader, KnownFile *known);
