/* Finds the solves among the lines of a pasted list, with its headings and its long scrambles. */
#pragma once

#include "base/text.h"
#include "records/exchange/list_entry.h"

typedef struct {
    const char *entry;
    Span details; /* The scramble, and whatever else follows the entry. */
    size_t line;
} ListItem;

/* Start with a zeroed one. */
typedef struct {
    Text text; /* What the items point into. */
    ListItem *items;
    size_t count, capacity;
    bool numbered;
    long first_number, last_number;
} TimeList;

/* Whether a solve stands near the text's start in the way of a list, and not of a table. */
bool time_list_recognise(const char *text);

/* Whatever happens, end with time_list_free. */
bool time_list_find(TimeList *list, const char *text, Error *error);
void time_list_free(TimeList *list);
