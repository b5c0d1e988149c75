#include "teach/cases/algorithm_book.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *set, *id, *moves;
} Entry;

struct AlgorithmBook {
    Entry *entries;
    size_t count, capacity;
};

/* One for all books, so that reading one need not change it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

AlgorithmBook *algorithm_book_create(void)
{
    return allocate(1, sizeof(AlgorithmBook));
}

void algorithm_book_free(AlgorithmBook *book)
{
    if (!book)
        return;
    for (size_t i = 0; i < book->count; i++) {
        free(book->entries[i].set);
        free(book->entries[i].id);
        free(book->entries[i].moves);
    }
    free(book->entries);
    free(book);
}

static Entry *find_entry(const AlgorithmBook *book, const char *set, const char *id)
{
    for (size_t i = 0; i < book->count; i++)
        if (strcmp(book->entries[i].id, id) == 0 && strcmp(book->entries[i].set, set) == 0)
            return &book->entries[i];
    return NULL;
}

void algorithm_book_put(AlgorithmBook *book, const char *set, const char *id, const char *moves)
{
    pthread_mutex_lock(&lock);
    Entry *entry = find_entry(book, set, id);
    if (!entry) {
        book->entries = reserve(book->entries, &book->capacity, book->count + 1, sizeof(Entry));
        entry = &book->entries[book->count++];
        *entry = (Entry){copy_string(set), copy_string(id), NULL};
    }
    free(entry->moves);
    entry->moves = copy_string(moves);
    pthread_mutex_unlock(&lock);
}

bool algorithm_book_get(const AlgorithmBook *book, const char *set, const char *id, Text *moves)
{
    if (!book)
        return false;
    pthread_mutex_lock(&lock);
    const Entry *entry = find_entry(book, set, id);
    bool found = entry && *entry->moves;
    if (found)
        text_add(moves, entry->moves);
    pthread_mutex_unlock(&lock);
    return found;
}
