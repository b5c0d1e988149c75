#include "os/folder.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

uint64_t size_on_disk(uint64_t size)
{
    enum { BLOCK = 4096 };
    return (size + BLOCK - 1) / BLOCK * BLOCK;
}

static bool walk_contents(const char *path, FileVisitor *visit, void *data, Error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || FAIL(error, "cannot read %s: %s", path, strerror(errno));
    bool done = true;
    Text inner = {0};
    for (const struct dirent *entry; done && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        text_clear(&inner);
        text_printf(&inner, "%s/%s", path, entry->d_name);
        done = folder_walk(text_string(&inner), visit, data, error);
    }
    text_free(&inner);
    closedir(folder);
    return done;
}

/* Not nftw, which passes nothing on to its visitor, and fails where a file goes during the walk. */
bool folder_walk(const char *path, FileVisitor *visit, void *data, Error *error)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || FAIL(error, "cannot read %s: %s", path, strerror(errno));
    return (!S_ISDIR(status.st_mode) || walk_contents(path, visit, data, error)) &&
           visit(path, &status, data, error);
}

static bool add_size(const char *path, const struct stat *status, void *total, Error *error)
{
    (void)path, (void)error;
    *(uint64_t *)total += size_on_disk((uint64_t)status->st_size);
    return true;
}

uint64_t folder_size(const char *path)
{
    uint64_t total = 0;
    folder_walk(path, add_size, &total, &(Error){0});
    return total;
}

static bool remove_one(const char *path, const struct stat *status, void *unused, Error *error)
{
    (void)status, (void)unused;
    return remove(path) == 0 || errno == ENOENT ||
           FAIL(error, "cannot remove %s: %s", path, strerror(errno));
}

bool folder_remove(const char *path, Error *error)
{
    return folder_walk(path, remove_one, NULL, error);
}
