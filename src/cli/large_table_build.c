/* Puts the large table in the cache, and takes it out. */
#include "base/memory.h"
#include "cli/large_table_file.h"
#include "cli/report.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define STOPPED "stopped, and nothing was written"
#define DRAFT ".new" /* As file_replace names it. */

static bool remove_file(const char *suffix, bool *removed, Error *error)
{
    Text path = {0};
    bool done = large_table_path(&path, error);
    text_add(&path, suffix);
    if (done && remove(text_string(&path)) == 0)
        *removed = true;
    else if (done && errno != ENOENT && errno != ENOTDIR)
        done = FAIL(error, "cannot remove %s: %s", text_string(&path), strerror(errno));
    text_free(&path);
    return done;
}

bool large_table_remove(bool *removed, Error *error)
{
    *removed = false;
    return remove_file("", removed, error) && remove_file(SET_ASIDE, removed, error) &&
           remove_file(DRAFT, removed, error);
}

/* Finds out before the work, not after it, whether the cache can be written and has the space. */
static bool make_room(const char *path, Error *error)
{
    bool removed;
    if (!remove_file(SET_ASIDE, &removed, error))
        return false;
    Text draft = {0};
    text_printf(&draft, "%s" DRAFT, path);
    int descriptor = file_lock(text_string(&draft), error);
    int fault = 0;
    if (descriptor >= 0) {
        fault = posix_fallocate(descriptor, 0, sizeof(LargeContents));
        unlink(text_string(&draft));
        close(descriptor);
    }
    text_free(&draft);
    if (fault == ENOSPC || fault == EDQUOT || fault == EFBIG)
        return FAIL(error, "cannot write the %d MB of %s: %s", large_table_megabytes(), path,
                    strerror(fault));
    return descriptor >= 0;
}

/* The folder is what a build locks, as that leaves no file behind. -1 where it cannot be read. */
static int open_folder(const char *path)
{
    char *folder = copy_string(path);
    int descriptor = open(dirname(folder), O_RDONLY | O_CLOEXEC);
    free(folder);
    return descriptor;
}

static bool wait_for_other_builds(int folder, bool (*progress)(void *context, double done),
                                  void *context, Error *error)
{
    const struct timespec pause = {.tv_nsec = 100000000};
    for (bool told = false; flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         told = true) {
        if (!told)
            report("waiting for another cube that is building the table");
        if (!progress(context, 0))
            return FAIL(error, STOPPED);
        nanosleep(&pause, NULL);
    }
    return true;
}

static bool build_at(const char *path, int jobs, bool (*progress)(void *context, double done),
                     void *context, Error *error)
{
    LargeContents *contents = allocate(1, sizeof *contents);
    bool done =
        large_entries_fill(&contents->entries, jobs, progress, context) || FAIL(error, STOPPED);
    if (done) {
        large_contents_seal(contents);
        done = file_replace(path, contents, sizeof *contents, error);
    }
    free(contents);
    return done;
}

bool large_table_build(int jobs, bool (*progress)(void *context, double done), void *context,
                       Error *error)
{
    Text text = {0};
    bool done = large_table_path(&text, error) && file_make_folders(text_string(&text), error);
    const char *path = text_string(&text);
    int folder = done ? open_folder(path) : -1;
    done = done && wait_for_other_builds(folder, progress, context, error) &&
           (large_table_is_there() ||
            (make_room(path, error) && build_at(path, jobs, progress, context, error)));
    if (folder >= 0)
        close(folder);
    text_free(&text);
    return done;
}
