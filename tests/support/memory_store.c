#include "support/memory_store.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 256 };

typedef struct {
    Store store;
    bool full;
    int count;
    char *names[MAX_FILES];
    Text files[MAX_FILES];
} MemoryStore;

Text *memory_store_file(const Store *store, const char *name)
{
    MemoryStore *memory = (MemoryStore *)store;
    for (int i = 0; i < memory->count; i++) {
        if (strcmp(memory->names[i], name) == 0)
            return &memory->files[i];
    }
    if (memory->count == MAX_FILES)
        abort();
    memory->names[memory->count] = copy_string(name);
    return &memory->files[memory->count++];
}

static bool read_part(const Store *store, const char *name, uint64_t offset, char *bytes,
                      size_t *size, Error *error)
{
    (void)error;
    const Text *file = memory_store_file(store, name);
    size_t left = offset < file->length ? file->length - offset : 0;
    if (left < *size)
        *size = left;
    if (*size > 0)
        memcpy(bytes, file->bytes + offset, *size);
    return true;
}

static bool has_room(const Store *store, const char *name, Error *error)
{
    return !((const MemoryStore *)store)->full ||
           FAIL(error, "cannot write %s: No space left on device", name);
}

static bool replace(const Store *store, const char *name, const Text *contents, Error *error)
{
    if (!has_room(store, name, error))
        return false;
    Text *file = memory_store_file(store, name);
    text_clear(file);
    text_add_bytes(file, text_string(contents), contents->length);
    return true;
}

static bool append(const Store *store, const char *name, const char *header, const Text *lines,
                   Error *error)
{
    if (!has_room(store, name, error))
        return false;
    Text *file = memory_store_file(store, name);
    if (file->length == 0)
        text_add(file, header);
    else if (file->bytes[file->length - 1] != '\n')
        text_add(file, "\n");
    text_add_bytes(file, text_string(lines), lines->length);
    return true;
}

static bool set_byte(const Store *store, const char *name, uint64_t offset, char byte, Error *error)
{
    if (!has_room(store, name, error))
        return false;
    memory_store_file(store, name)->bytes[offset] = byte;
    return true;
}

static bool exclusively(const Store *store, const char *name, StoreTask *task, void *data,
                        Error *error)
{
    (void)name;
    return task(store, data, error);
}

const Store *memory_store_create(void)
{
    MemoryStore *memory = allocate(1, sizeof *memory);
    memory->store = (Store){read_part, replace, append, set_byte, exclusively};
    return &memory->store;
}

void memory_store_free(const Store *store)
{
    MemoryStore *memory = (MemoryStore *)store;
    for (int i = 0; i < memory->count; i++) {
        free(memory->names[i]);
        text_free(&memory->files[i]);
    }
    free(memory);
}

void memory_store_set_full(const Store *store, bool full)
{
    ((MemoryStore *)store)->full = full;
}
