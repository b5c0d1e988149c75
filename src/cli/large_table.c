#include "cli/large_table.h"

#include "base/memory.h"
#include "cli/report.h"
#include "sys/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define FILE_NAME "3x3.table"
#define TITLE "cube's large 3x3 table\n"
#define STOPPED "stopped, and nothing was written"
#define SET_ASIDE ".damaged"
#define DRAFT ".new" /* As file_replace names it. */

typedef struct {
    char title[sizeof TITLE];
    uint64_t edition;
    uint64_t checksums[LARGE_PARTS];
    LargeEntries entries;
} Contents;

typedef struct {
    LargeTable table;
    Text path;
    ino_t inode;
    const Contents *contents;
    pthread_mutex_t lock; /* Held while a part is checked. */
    atomic_bool checked[LARGE_PARTS], damaged;
} TableFile;

/* Any change within one word changes it. Its four lanes keep up with the memory. */
static uint64_t checksum(const void *bytes, size_t size)
{
    uint64_t lanes[4] = {size};
    const char *next = bytes;
    for (; size >= sizeof lanes; size -= sizeof lanes) {
#pragma GCC unroll 4
        for (size_t lane = 0; lane < COUNT_OF(lanes); lane++, next += sizeof *lanes) {
            uint64_t word;
            memcpy(&word, next, sizeof word);
            lanes[lane] = key_hash(lanes[lane] + word);
        }
    }
    uint64_t sum = 0;
    for (size_t lane = 0; lane < COUNT_OF(lanes); lane++)
        sum = key_hash(sum + lanes[lane]);
    while (size-- > 0)
        sum = key_hash(sum + (uint8_t)*next++);
    return sum;
}

static uint64_t part_checksum(const LargeEntries *entries, LargePart part)
{
    return part == LARGE_FINISH
               ? checksum(entries->finish_words, sizeof entries->finish_words)
               : checksum(entries->shortfalls, sizeof *entries - sizeof entries->finish_words);
}

/* The entries depend on how this program numbers slots and symmetries and hashes keys, all of which
 * show in its smallest filters. So a change to those needs no new LARGE_VERSION. */
static uint64_t edition(void)
{
    const Filter *filter = &three_tables.finish[2];
    return LARGE_VERSION + checksum(three_tables.symmetries, sizeof three_tables.symmetries) +
           checksum(&three_tables.words[filter->first_word], filter->word_count * sizeof(uint64_t));
}

bool large_table_path(Text *path, Error *error)
{
    return file_path(FOLDER_CACHE, FILE_NAME, path, error);
}

int large_table_megabytes(void)
{
    return (int)((sizeof(Contents) + 500000) / 1000000);
}

static void set_aside(TableFile *file, const char *fault)
{
    const char *path = text_string(&file->path);
    Text aside = {0};
    text_printf(&aside, "%s" SET_ASIDE, path);
    /* A new table may have taken its place since it was opened. */
    struct stat status;
    bool moved = stat(path, &status) == 0 && status.st_ino == file->inode &&
                 rename(path, text_string(&aside)) == 0;
    report("%s %s, so it is %s; `cube tables --build` makes a new one", path, fault,
           moved ? "set aside as " FILE_NAME SET_ASIDE : "not used");
    text_free(&aside);
    file->damaged = true;
}

static const LargeEntries *checked_entries(void *context, LargePart part)
{
    TableFile *file = context;
    const Contents *contents = file->contents;
    if (!file->checked[part]) {
        pthread_mutex_lock(&file->lock);
        if (!file->checked[part] && !file->damaged &&
            part_checksum(&contents->entries, part) != contents->checksums[part])
            set_aside(file, "is damaged");
        file->checked[part] = true;
        pthread_mutex_unlock(&file->lock);
    }
    return file->damaged ? NULL : &contents->entries;
}

static bool map_contents(TableFile *file, int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    file->inode = status.st_ino;
    if (status.st_size != sizeof(Contents)) {
        set_aside(file, "is damaged or incomplete");
        return false;
    }
    void *mapping = mmap(NULL, sizeof(Contents), PROT_READ, MAP_SHARED, descriptor, 0);
    if (mapping == MAP_FAILED) {
        report("cannot map %s: %s", text_string(&file->path), strerror(errno));
        return false;
    }
    file->contents = mapping;
    if (memcmp(file->contents->title, TITLE, sizeof TITLE) != 0 ||
        file->contents->edition != edition())
        set_aside(file, "is damaged or from another version");
    return !file->damaged;
}

const LargeTable *large_table_open(void)
{
    TableFile *file = allocate(1, sizeof *file);
    file->table = (LargeTable){checked_entries, file};
    pthread_mutex_init(&file->lock, NULL);
    Error error;
    int descriptor = large_table_path(&file->path, &error)
                         ? open(text_string(&file->path), O_RDONLY | O_CLOEXEC | O_NONBLOCK)
                         : -1;
    bool mapped = descriptor >= 0 && map_contents(file, descriptor);
    if (descriptor >= 0)
        close(descriptor);
    if (mapped)
        return &file->table;
    large_table_close(&file->table);
    return NULL;
}

void large_table_close(const LargeTable *table)
{
    if (!table)
        return;
    TableFile *file = table->context;
    if (file->contents)
        munmap((void *)file->contents, sizeof(Contents));
    pthread_mutex_destroy(&file->lock);
    text_free(&file->path);
    free(file);
}

bool large_table_is_sound(const LargeTable *table)
{
    return table->entries(table->context, LARGE_FINISH) &&
           table->entries(table->context, LARGE_DISTANCES);
}

bool large_table_is_there(void)
{
    const LargeTable *table = large_table_open();
    bool sound = table && large_table_is_sound(table);
    large_table_close(table);
    return sound;
}

void large_table_suggest(void)
{
    report("this is much faster after `cube tables --build` (%d MB, made once)",
           large_table_megabytes());
}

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
        fault = posix_fallocate(descriptor, 0, sizeof(Contents));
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
    Contents *contents = allocate(1, sizeof *contents);
    bool done =
        large_entries_fill(&contents->entries, jobs, progress, context) || FAIL(error, STOPPED);
    if (done) {
        memcpy(contents->title, TITLE, sizeof TITLE);
        contents->edition = edition();
        for (LargePart part = 0; part < LARGE_PARTS; part++)
            contents->checksums[part] = part_checksum(&contents->entries, part);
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
