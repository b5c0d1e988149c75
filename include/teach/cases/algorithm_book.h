/* The algorithms that the player has put in place of the usual ones. Any thread may read a book
 * while another changes it. */
#pragma once

#include "base/text.h"

typedef struct AlgorithmBook AlgorithmBook;

AlgorithmBook *algorithm_book_create(void);
void algorithm_book_free(AlgorithmBook *book);

/* A case is known by its set's `key` and its own `id`. Empty moves restore the usual algorithm. */
void algorithm_book_put(AlgorithmBook *book, const char *set, const char *id, const char *moves);

/* Adds the case's moves. False where it has none, or `book` is NULL. */
bool algorithm_book_get(const AlgorithmBook *book, const char *set, const char *id, Text *moves);
