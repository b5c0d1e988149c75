#include "os/store.h"

#include "os/files.h"
#include "os/folder.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const FolderStore *folder_of(const Store *store)
{
    return (const FolderStore *)store;
}

/* The user's state folder has no fixed path, as the environment says where it is. */
static bool locate(const Store *store, const char *name, Text *path, Error *error)
{
    if (!folder_of(store)->path)
        return file_path(FOLDER_STATE, name, path, error);
    text_printf(path, "%s/%s", folder_of(store)->path, name);
    return (*name != '.' && !strchr(name, '/')) || FAIL(error, "'%.60s' is no file's name", name);
}

/* `keeps_contents` says whether the bytes come after what the file has now, or in place of it. */
static bool has_room(const Store *store, const Text *path, bool keeps_contents, size_t bytes,
                     Error *error)
{
    const FolderStore *folder = folder_of(store);
    if (!folder->may_grow)
        return true;
    struct stat status;
    uint64_t size = stat(text_string(path), &status) == 0 ? (uint64_t)status.st_size : 0;
    uint64_t before = size_on_disk(size), after = size_on_disk(bytes + (keeps_contents ? size : 0));
    return after <= before || folder->may_grow(folder, after - before, error);
}

static bool read_part(const Store *store, const char *name, uint64_t offset, char *bytes,
                      size_t *size, Error *error)
{
    Text path = {0};
    bool done = true;
    if (locate(store, name, &path, error))
        done = file_read_part(text_string(&path), offset, bytes, size, error);
    else
        *size = 0; /* Nothing can have been saved there, so the file reads as empty. */
    text_free(&path);
    return done;
}

static bool replace(const Store *store, const char *name, const Text *contents, Error *error)
{
    Text path = {0};
    bool done = locate(store, name, &path, error) &&
                has_room(store, &path, false, contents->length, error) &&
                file_replace(text_string(&path), contents->bytes, contents->length, error);
    text_free(&path);
    return done;
}

static bool append(const Store *store, const char *name, const char *header, const Text *lines,
                   Error *error)
{
    Text path = {0};
    bool done = locate(store, name, &path, error) &&
                has_room(store, &path, true, lines->length, error) &&
                file_append(text_string(&path), header, lines, error);
    text_free(&path);
    return done;
}

static bool set_byte(const Store *store, const char *name, uint64_t offset, char byte, Error *error)
{
    Text path = {0};
    bool done =
        locate(store, name, &path, error) && file_set_byte(text_string(&path), offset, byte, error);
    text_free(&path);
    return done;
}

static bool exclusively(const Store *store, const char *name, StoreTask *task, void *data,
                        Error *error)
{
    Text path = {0};
    int lock = -1;
    if (locate(store, name, &path, error)) {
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

static const FolderStore state_folder = {
    .store = {read_part, replace, append, set_byte, exclusively}};
static const Store *state = &state_folder.store;

const Store *state_store(void)
{
    return state;
}

void state_store_replace(const Store *store)
{
    state = store;
}

FolderStore folder_store(const char *path, GrowthCheck *may_grow, const void *context)
{
    return (FolderStore){state_folder.store, path, may_grow, context};
}
