#include "modes/train/algorithm_file.h"

#include "records/backup.h"

#include <string.h>

enum { FIELD_SET, FIELD_CASE, FIELD_MOVES, FIELDS };

static const TsvFormat format = {"algorithms", 1, "set\tcase\talgorithm"};

static bool read_into_book(const TsvReader *reader, void *book)
{
    if (reader->field_count != FIELDS)
        return false;
    const char *const *fields = reader->fields;
    algorithm_book_put(book, fields[FIELD_SET], fields[FIELD_CASE], fields[FIELD_MOVES]);
    return true;
}

AlgorithmBook *algorithms_load(const Store *store, Error *error)
{
    AlgorithmBook *book = algorithm_book_create();
    if (backup_read(store, &format, read_into_book, book, error) == READ_DONE)
        error->message[0] = '\0';
    return book;
}

typedef struct {
    const AlgorithmChange *changes;
    int count;
    Text lines;
} Rewriting;

static void add_line(Text *lines, AlgorithmChange entry)
{
    tsv_add(lines, entry.set);
    tsv_add(lines, entry.id);
    tsv_add(lines, entry.moves);
    tsv_end_line(lines);
}

static bool keep_unless_changed(const TsvReader *reader, void *data)
{
    Rewriting *rewriting = data;
    if (reader->field_count != FIELDS)
        return false;
    const char *const *fields = reader->fields;
    AlgorithmChange entry = {fields[FIELD_SET], fields[FIELD_CASE], fields[FIELD_MOVES]};
    for (int i = 0; i < rewriting->count; i++)
        if (strcmp(rewriting->changes[i].id, entry.id) == 0 &&
            strcmp(rewriting->changes[i].set, entry.set) == 0)
            return true;
    add_line(&rewriting->lines, entry);
    return true;
}

static bool rewrite(const Store *store, void *data, Error *error)
{
    Rewriting *rewriting = data;
    if (backup_read(store, &format, keep_unless_changed, rewriting, error) == READ_FAILED)
        return false;
    for (int i = 0; i < rewriting->count; i++)
        if (*rewriting->changes[i].moves)
            add_line(&rewriting->lines, rewriting->changes[i]);
    return tsv_replace(store, &format, &rewriting->lines, error);
}

bool algorithms_save(const Store *store, const AlgorithmChange *changes, int count, Error *error)
{
    Rewriting rewriting = {changes, count, {0}};
    bool saved = store->exclusively(store, format.name, rewrite, &rewriting, error);
    text_free(&rewriting.lines);
    return saved;
}
