/* Scrambles in several lines: the megaminx's, and numbered lists of them. */
#pragma once

#include "base/text.h"

/* The megaminx's scrambles are customarily read in lines that each end with a turn of U. Where the
 * scramble is of that kind, this breaks it into those lines, and is true. */
bool scramble_break_into_lines(Text *scramble);

/* A multi-blind attempt keeps its scrambles as csTimer does, in lines: "1) R U ...". This adds the
 * one at `index`, from 0. */
void scramble_list_add(Text *list, int index, const char *scramble);

/* The number of lines that have anything on them. */
int scramble_list_count(const char *list);

/* Adds the one at `index`, from 0, without any number before it. */
void scramble_list_get(const char *list, int index, Text *scramble);

/* The length of a line's "12) " or "E1. ", or 0 where it has no number. */
size_t scramble_number_length(const char *line);
