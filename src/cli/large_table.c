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

#define FILE_NAME "3x3.table"

typedef struct {
    LargeTable table;
    Text path;
    ino_t inode;
    const LargeContents *contents;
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

void large_contents_seal(LargeContents *contents)
{
    memcpy(contents->title, LARGE_TITLE, sizeof LARGE_TITLE);
    contents->edition = edition();
    for (LargePart part = 0; part < LARGE_PARTS; part++)
        contents->checksums[part] = part_checksum(&contents->entries, part);
}

bool large_table_path(Text *path, Error *error)
{
    return file_path(FOLDER_CACHE, FILE_NAME, path, error);
}

int large_table_megabytes(void)
{
    return (int)((sizeof(LargeContents) + 500000) / 1000000);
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
    const LargeContents *contents = file->contents;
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
    if (status.st_size != sizeof(LargeContents)) {
        set_aside(file, "is damaged or incomplete");
        return false;
    }
    void *mapping = mmap(NULL, sizeof(LargeContents), PROT_READ, MAP_SHARED, descriptor, 0);
    if (mapping == MAP_FAILED) {
        report("cannot map %s: %s", text_string(&file->path), strerror(errno));
        return false;
    }
    file->contents = mapping;
    if (memcmp(file->contents->title, LARGE_TITLE, sizeof LARGE_TITLE) != 0 ||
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
        munmap((void *)file->contents, sizeof(LargeContents));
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
