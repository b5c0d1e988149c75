#include "os/store.h"

#include "os/files.h"

#include <unistd.h>

static bool read_part(const Store *store, const char *name, uint64_t offset, char *bytes,
                      size_t *size, Error *error)
{
    (void)store;
    Text path = {0};
    bool done = true;
    if (file_path(FOLDER_STATE, name, &path, error))
        done = file_read_part(text_string(&path), offset, bytes, size, error);
    else
        *size = 0; /* Without a home folder nothing can have been saved, so every file reads as
                      empty. */
    text_free(&path);
    return done;
}

static bool replace(const Store *store, const char *name, const Text *contents, Error *error)
{
    (void)store;
    Text path = {0};
    bool done = file_path(FOLDER_STATE, name, &path, error) &&
                file_replace(text_string(&path), contents->bytes, contents->length, error);
    text_free(&path);
    return done;
}

static bool append(const Store *store, const char *name, const char *header, const Text *lines,
                   Error *error)
{
    (void)store;
    Text path = {0};
    bool done = file_path(FOLDER_STATE, name, &path, error) &&
                file_append(text_string(&path), header, lines, error);
    text_free(&path);
    return done;
}

static bool set_byte(const Store *store, const char *name, uint64_t offset, char byte, Error *error)
{
    (void)store;
    Text path = {0};
    bool done = file_path(FOLDER_STATE, name, &path, error) &&
                file_set_byte(text_string(&path), offset, byte, error);
    text_free(&path);
    return done;
}

static bool exclusively(const Store *store, const char *name, StoreTask *task, void *data,
                        Error *error)
{
    Text path = {0};
    int lock = -1;
    if (file_path(FOLDER_STATE, name, &path, error)) {
        text_add(&path, ".lock");
        lock = file_lock(text_string(&path), error);
    }
    text_free(&path);
    if (lock < 0)
        return false;
    bool done = task(store, data, error);
    close(lock);
    return done;
}

const Store *state_store(void)
{
    static const Store store = {read_part, replace, append, set_byte, exclusively};
    return &store;
}
