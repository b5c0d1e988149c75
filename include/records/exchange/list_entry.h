/* One solve's entry in a list of times: 13.00+, (DNF(15.00)), 12.34=3.00+9.34[a comment]. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

typedef struct {
    Span time, phases, comment;
    const char *end;
} ListEntry;

/* Whether an entry starts here. A bare whole number is none, as headings are full of them. */
bool list_entry_read(const char *start, ListEntry *entry);

/* What follows a solve's number ("12. ", "12) "), or NULL where the line starts with none. */
const char *list_after_number(const char *line);
