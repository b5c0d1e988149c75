/* Puts the large table in the cache, and takes it out. */
#include "cli/large_table_file.h"
#include "cli/report.h"
#include "os/files.h"
#include "os/free_memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#define STOPPED "stopped, and nothing was written"
#define DRAFT ".new" /* As file_replace names it. */

static bool remove_file(const TableSize *size, const char *suffix, bool *removed, Error *error)
{
    Text path = {0};
    bool done = large_table_path(size, &path, error);
    text_add(&path, suffix);
    if (done && remove(text_string(&path)) == 0)
        *removed = true;
    else if (done && errno != ENOENT && errno != ENOTDIR)
        done = FAIL(error, "cannot remove %s: %s", text_string(&path), strerror(errno));
    text_free(&path);
    return done;
}

bool large_table_remove(const TableSize *size, bool *removed, Error *error)
{
    return remove_file(size, "", removed, error) && remove_file(size, SET_ASIDE, removed, error) &&
           remove_file(size, DRAFT, removed, error);
}

/* 0 where the empty file could grow to so many bytes, and otherwise the errno that says why not. */
static int room_for(int descriptor, uint64_t bytes)
{
    struct statvfs disk;
    if (fstatvfs(descriptor, &disk) == 0 && (uint64_t)disk.f_bavail * disk.f_frsize < bytes)
        return ENOSPC;
    return ftruncate(descriptor, (off_t)bytes) == 0 ? 0 : errno;
}

/* Finds out before the work, not after it, whether the cache can be written and has the space. */
static bool check_disk(const TableSize *size, const char *path, Error *error)
{
    bool removed;
    if (!remove_file(size, SET_ASIDE, &removed, error))
        return false;
    Text draft = {0};
    text_printf(&draft, "%s" DRAFT, path);
    int descriptor = file_lock(text_string(&draft), error);
    int fault = 0;
    if (descriptor >= 0) {
        fault = room_for(descriptor, large_file_bytes(size));
        unlink(text_string(&draft));
        close(descriptor);
    }
    text_free(&draft);
    if (fault == ENOSPC || fault == EDQUOT || fault == EFBIG)
        return FAIL(error, "cannot write the %d MB of %s: %s", large_table_megabytes(size), path,
                    strerror(fault));
    return descriptor >= 0;
}

static bool check_memory(const TableSize *size, Error *error)
{
    uint64_t megabytes = free_memory() / 1000000;
    return megabytes >= (uint64_t)large_table_megabytes(size) ||
           FAIL(error, "building the %s table needs %d MB of memory, and only %d MB is free",
                size->name, large_table_megabytes(size), (int)megabytes);
}

static void report_cost(const TableSize *size)
{
    report("the %s table takes %d MB of disk; building it takes as much memory, and about %d "
           "seconds of one processor",
           size->name, large_table_megabytes(size), size->build_seconds);
}

/* A build locks the folder, so that no lock file is left behind. */
static bool wait_for_other_builds(int folder, BuildProgress progress, Error *error)
{
    const struct timespec pause = {.tv_nsec = 100000000};
    for (bool told = false; flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         told = true) {
        if (!told)
            report("waiting for another cube that is building the table");
        if (!progress.report(progress.context, 0))
            return FAIL(error, STOPPED);
        nanosleep(&pause, NULL);
    }
    return true;
}

static bool save(const TableSize *size, const char *path, LargeHeader *header, Error *error)
{
    large_header_fill(header, size);
    if (!file_replace(path, header, large_file_bytes(size), error))
        return false;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        large_file_mark_checked(descriptor, header);
        close(descriptor);
    }
    return true;
}

static bool build_at(const TableSize *size, const char *path, int jobs, BuildProgress progress,
                     Error *error)
{
    report_cost(size);
    if (!check_disk(size, path, error) || !check_memory(size, error))
        return false;
    uint64_t bytes = large_file_bytes(size);
    LargeHeader *header = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (header == MAP_FAILED)
        return FAIL(error, "cannot get the memory to build the table: %s", strerror(errno));
    large_prefer_huge_pages(header, bytes);
    LargeEntries entries = large_entries_at(header + 1, size->shape);
    bool done = (large_entries_build(&entries, jobs, progress) || FAIL(error, STOPPED)) &&
                save(size, path, header, error);
    munmap(header, bytes);
    return done;
}

bool large_table_build(const TableSize *size, int jobs, BuildProgress progress, Error *error)
{
    Text text = {0};
    bool done =
        large_table_path(size, &text, error) && file_make_folders(text_string(&text), error);
    const char *path = text_string(&text);
    int folder = done ? file_open_folder(path) : -1;
    done = done && wait_for_other_builds(folder, progress, error) &&
           (large_table_check(size) || build_at(size, path, jobs, progress, error));
    if (folder >= 0)
        close(folder);
    text_free(&text);
    return done;
}
