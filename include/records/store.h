/* The named files that outlive the program, without saying where they are. The real one is in
 * os/store.h; records/tsv.h is the usual way to use one. Any thread may call any function. */
#pragma once

#include "base/text.h"

typedef struct Store Store;
typedef bool StoreTask(const Store *store, void *data, Error *error);

struct Store {
    /* Reads `*size` bytes from `offset`, or fewer at the file's end, and leaves their number in
     * `*size`. A file that does not exist is empty. */
    bool (*read)(const Store *store, const char *name, uint64_t offset, char *bytes, size_t *size,
                 Error *error);

    /* Whatever happens, the file afterwards holds all of its old contents or all of the new. */
    bool (*replace)(const Store *store, const char *name, const Text *contents, Error *error);

    /* Adds whole lines, one writer at a time, and returns once they are on the disk. A new file
     * gets `header` first, and a last line that was cut short is ended first. */
    bool (*append)(const Store *store, const char *name, const char *header, const Text *lines,
                   Error *error);

    /* Changes one byte of a file in place, which no crash can leave half done. */
    bool (*set_byte)(const Store *store, const char *name, uint64_t offset, char byte,
                     Error *error);

    /* Runs a task that reads and then writes, while no other of the same name runs anywhere. */
    bool (*exclusively)(const Store *store, const char *name, StoreTask *task, void *data,
                        Error *error);
};
