#include "cli/large_table.h"

#include "base/memory.h"
#include "cli/large_table_file.h"
#include "cli/report.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

const TableSize table_sizes[TABLE_SIZES] = {
    {"325MB", "3x3.table", {39400000, 9}, 20, "2 s"},
    {"3.8GB", "3x3-3.8GB.table", {473600000, 10}, 200, "0.3 s"},
};

typedef struct {
    LargeTable table;
    const TableSize *size;
    Text path;
    int descriptor;
    struct stat status; /* As it was when opened. */
    LargeHeader *header;
    LargeEntries entries;
    bool trusted;         /* Whether to take the filter of cores as it is, without a check. */
    pthread_mutex_t lock; /* Held while a part is checked. */
    atomic_bool checked[LARGE_PARTS], damaged;
} TableFile;

/* A change to any one word changes the sum. Four words are hashed side by side, which makes it as
 * fast as memory can be read. */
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
    size_t first_part = LARGE_FINISH_WORDS * sizeof *entries->finish_words;
    return part == LARGE_FINISH
               ? checksum(entries->finish_words, first_part)
               : checksum(entries->cores.words, large_bytes(entries->cores.shape) - first_part);
}

/* The entries depend on how this program numbers slots and symmetries and hashes keys, all of which
 * show in its smallest filters. So a change to those needs no new LARGE_VERSION. */
static uint64_t edition(void)
{
    const Filter *filter = &three_tables.finish[2];
    return LARGE_VERSION + checksum(three_tables.symmetries, sizeof three_tables.symmetries) +
           checksum(&three_tables.words[filter->first_word], filter->word_count * sizeof(uint64_t));
}

void large_header_fill(LargeHeader *header, const TableSize *size)
{
    LargeEntries entries = large_entries_at(header + 1, size->shape);
    memcpy(header->title, LARGE_TITLE, sizeof LARGE_TITLE);
    header->edition = edition();
    for (LargePart part = 0; part < LARGE_PARTS; part++)
        header->checksums[part] = part_checksum(&entries, part);
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Checking gigabytes would take as long as a solve. So a file that has passed is marked, in the
 * fraction of a second of its modification time. Writing to the file loses the mark, and a copy
 * needs a different one. Where the mark cannot be kept, the file is checked on every use. */
static long checked_mark(const struct stat *status, const LargeHeader *header)
{
    uint64_t hash = key_hash(header->checksums[LARGE_CORES] + status->st_ino);
    return (long)(hash % 999999 + 1) * 1000;
}

void large_file_mark_checked(int descriptor, const LargeHeader *header)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return;
    struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                               {status.st_mtime, checked_mark(&status, header)}};
    futimens(descriptor, times);
}

bool large_table_path(const TableSize *size, Text *path, Error *error)
{
    return file_path(FOLDER_CACHE, size->file_name, path, error);
}

uint64_t large_file_bytes(const TableSize *size)
{
    return sizeof(LargeHeader) + large_bytes(size->shape);
}

int large_table_megabytes(const TableSize *size)
{
    return (int)((large_file_bytes(size) + 500000) / 1000000);
}

static void set_aside(TableFile *file, const char *fault)
{
    const char *path = text_string(&file->path);
    Text aside = {0};
    text_printf(&aside, "%s" SET_ASIDE, path);
    /* A new table may have taken its place since it was opened. */
    struct stat status;
    bool moved = stat(path, &status) == 0 && status.st_ino == file->status.st_ino &&
                 rename(path, text_string(&aside)) == 0;
    report("%s %s, so it is %s%s%s; `cube tables --build %s` makes a new one", path, fault,
           moved ? "set aside as " : "not used", moved ? file->size->file_name : "",
           moved ? SET_ASIDE : "", file->size->name);
    text_free(&aside);
    file->damaged = true;
}

static void check_part(TableFile *file, LargePart part)
{
    if (part == LARGE_CORES && file->trusted)
        return;
    if (part_checksum(&file->entries, part) != file->header->checksums[part])
        set_aside(file, "is damaged");
    else if (part == LARGE_CORES)
        large_file_mark_checked(file->descriptor, file->header);
}

static const LargeEntries *checked_entries(void *context, LargePart part)
{
    TableFile *file = context;
    if (!file->checked[part]) {
        pthread_mutex_lock(&file->lock);
        if (!file->checked[part] && !file->damaged)
            check_part(file, part);
        file->checked[part] = true;
        pthread_mutex_unlock(&file->lock);
    }
    return file->damaged ? NULL : &file->entries;
}

void large_prefer_huge_pages(void *mapping, uint64_t bytes)
{
#ifdef MADV_HUGEPAGE
    madvise(mapping, bytes, MADV_HUGEPAGE);
#else
    (void)mapping, (void)bytes;
#endif
}

static bool map_file(TableFile *file)
{
    uint64_t bytes = large_file_bytes(file->size);
    if (fstat(file->descriptor, &file->status) != 0)
        return false;
    if ((uint64_t)file->status.st_size != bytes) {
        set_aside(file, "is damaged, incomplete or from another version");
        return false;
    }
    void *mapping = mmap(NULL, bytes, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (mapping == MAP_FAILED) {
        report("cannot map %s: %s", text_string(&file->path), strerror(errno));
        return false;
    }
    large_prefer_huge_pages(mapping, bytes);
    file->header = mapping;
    file->entries = large_entries_at(file->header + 1, file->size->shape);
    if (memcmp(file->header->title, LARGE_TITLE, sizeof LARGE_TITLE) != 0 ||
        file->header->edition != edition())
        set_aside(file, "is damaged or from another version");
    return !file->damaged;
}

static TableFile *open_size(const TableSize *size)
{
    TableFile *file = allocate(1, sizeof *file);
    file->table = (LargeTable){checked_entries, file, size->shape};
    file->size = size;
    pthread_mutex_init(&file->lock, NULL);
    Error error;
    file->descriptor = large_table_path(size, &file->path, &error)
                           ? open(text_string(&file->path), O_RDONLY | O_CLOEXEC | O_NONBLOCK)
                           : -1;
    if (file->descriptor >= 0 && map_file(file))
        return file;
    large_table_close(&file->table);
    return NULL;
}

const LargeTable *large_table_open(void)
{
    for (int i = TABLE_SIZES; i-- > 0;) {
        TableFile *file = open_size(&table_sizes[i]);
        if (file) {
            /* The smallest is quick enough to check every time. */
            file->trusted =
                i > 0 && file->status.st_mtim.tv_nsec == checked_mark(&file->status, file->header);
            return &file->table;
        }
    }
    return NULL;
}

void large_table_close(const LargeTable *table)
{
    if (!table)
        return;
    TableFile *file = table->context;
    if (file->header)
        munmap(file->header, large_file_bytes(file->size));
    if (file->descriptor >= 0)
        close(file->descriptor);
    pthread_mutex_destroy(&file->lock);
    text_free(&file->path);
    free(file);
}

bool large_table_check(const TableSize *size)
{
    TableFile *file = open_size(size);
    if (!file)
        return false;
    bool sound = checked_entries(file, LARGE_FINISH) && checked_entries(file, LARGE_CORES);
    large_table_close(&file->table);
    return sound;
}

void large_table_suggest(void)
{
    report("this is much faster after `cube tables --build` (%d MB, made once)",
           large_table_megabytes(&table_sizes[0]));
}
