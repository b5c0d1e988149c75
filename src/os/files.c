#include "os/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, READ_SIZE = 1 << 16 };

/* Waiting for a lock has a limit, because the program that holds it may have been suspended with
 * Ctrl-Z. */
enum { LOCK_TRIES = 5000, LOCK_PAUSE_NANOSECONDS = 2000000 };

static bool fail_to(const char *verb, const char *path, Error *error)
{
    char cause[128] = "";
    strerror_r(errno, cause, sizeof cause);
    return FAIL(error, "cannot %s %s: %s", verb, path, cause);
}

bool file_path(Folder folder, const char *name, Text *path, Error *error)
{
    static const struct {
        const char *variable, *under_home;
    } folders[] = {
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    const char *chosen = getenv(folders[folder].variable);
    const char *home = getenv("HOME");
    /* The XDG specification says to ignore a relative path. */
    if (chosen && *chosen == '/')
        text_printf(path, "%s/cube/%s", chosen, name);
    else if (home && *home)
        text_printf(path, "%s/%s/cube/%s", home, folders[folder].under_home, name);
    else
        return FAIL(error, "there is no folder for %s: set HOME or %s", name,
                    folders[folder].variable);
    return true;
}

char *file_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *name = copy_string(slash ? slash + 1 : path), *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    return name;
}

int file_open_folder(const char *path)
{
    char *copy = copy_string(path);
    int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    free(copy);
    return folder;
}

bool file_make_folders(const char *path, Error *error)
{
    char *folder = copy_string(path);
    bool made = true;
    for (char *slash = folder; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
            made = fail_to("make the folder", folder, error);
        *slash = '/';
    }
    free(folder);
    return made;
}

static bool fail_too_large(const char *path, size_t limit, Error *error)
{
    if (limit >= MEGABYTE)
        return FAIL(error, "%s is larger than the limit of %zu MB", path, limit / MEGABYTE);
    return FAIL(error, "%s is larger than the limit of %zu bytes", path, limit);
}

static bool read_all(int file, const char *path, size_t limit, Text *contents, Error *error)
{
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    if (expected > limit)
        return fail_too_large(path, limit, error);
    contents->bytes =
        reserve(contents->bytes, &contents->capacity, contents->length + expected + 1, 1);
    contents->bytes[contents->length] = '\0';
    for (size_t total = 0;;) {
        char bytes[READ_SIZE];
        ssize_t size = read(file, bytes, sizeof bytes);
        if (size == 0)
            return true;
        if (size < 0 && errno == EINTR)
            continue;
        if (size < 0)
            return fail_to("read", path, error);
        total += (size_t)size;
        if (total > limit)
            return fail_too_large(path, limit, error);
        text_add_bytes(contents, bytes, (size_t)size);
    }
}

bool file_read(const char *path, size_t limit, Text *contents, Error *error)
{
    if (strcmp(path, "-") == 0)
        return read_all(STDIN_FILENO, "standard input", limit, contents, error);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_to("read", path, error);
    bool done = read_all(file, path, limit, contents, error);
    close(file);
    return done;
}

bool file_read_part(const char *path, uint64_t offset, char *bytes, size_t *size, Error *error)
{
    size_t wanted = *size;
    *size = 0;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR || fail_to("read", path, error);
    ssize_t got = 1;
    while (*size < wanted && got > 0) {
        got = pread(file, bytes + *size, wanted - *size, (off_t)(offset + *size));
        *size += got > 0 ? (size_t)got : 0;
    }
    bool done = got >= 0 || fail_to("read", path, error);
    close(file);
    return done;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

/* A file that was just made or renamed survives a power cut only once its folder is synced too. Not
 * every file system can do that. */
static void sync_folder_of(const char *path)
{
    int folder = file_open_folder(path);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Whether the path still leads to the open file. Whoever held the lock before may have renamed
 * it. */
static bool is_at(int file, const char *path)
{
    struct stat opened, named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* flock, because POSIX's own locks do not keep the threads of one process apart. */
int file_lock(const char *path, Error *error)
{
    if (!file_make_folders(path, error))
        return -1;
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (file < 0) {
            fail_to("write", path, error);
            return -1;
        }
        /* On a file system without locks, appending alone is better than not saving. */
        bool busy = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!busy && is_at(file, path))
            return file;
        close(file);
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    error_set(error, 0, 0, "cannot write %s: another cube has it locked; resume or end that one",
              path);
    return -1;
}

/* The new contents go to a temporary file, which then replaces the old one. That file has a fixed
 * name and a lock, so one that a killed writer left behind is simply used again. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    Text draft = {0};
    text_printf(&draft, "%s.new", path);
    int file = file_lock(text_string(&draft), error);
    bool done = file >= 0 && ftruncate(file, 0) == 0 && write_all(file, bytes, size) &&
                fsync(file) == 0 && rename(text_string(&draft), path) == 0;
    if (done) {
        sync_folder_of(path);
    } else if (file >= 0) {
        fail_to("write", path, error);
        unlink(text_string(&draft));
    }
    if (file >= 0)
        close(file);
    text_free(&draft);
    return done;
}

/* What must come between a file's last byte and a new line. */
static const char *lead_in(int file, off_t size, const char *header)
{
    char last;
    if (size == 0)
        return header;
    return pread(file, &last, 1, size - 1) == 1 && last == '\n' ? "" : "\n";
}

bool file_append(const char *path, const char *header, const Text *lines, Error *error)
{
    int file = file_lock(path, error);
    if (file < 0)
        return false;
    off_t size = lseek(file, 0, SEEK_END);
    const char *first = lead_in(file, size, header);
    bool done = size >= 0 && write_all(file, first, strlen(first)) &&
                write_all(file, lines->bytes, lines->length) && fsync(file) == 0;
    if (!done) {
        fail_to("write", path, error);
        /* A failed write is cut off again, because half of an import is worse than none. */
        if (size >= 0 && ftruncate(file, size) != 0)
            fail_to("write", path, error);
    }
    close(file);
    if (done && size == 0)
        sync_folder_of(path);
    return done;
}

bool file_set_byte(const char *path, uint64_t offset, char byte, Error *error)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool done = (file >= 0 && pwrite(file, &byte, 1, (off_t)offset) == 1 && fsync(file) == 0) ||
                fail_to("write", path, error);
    if (file >= 0)
        close(file);
    return done;
}
