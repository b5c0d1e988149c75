/* A date and a time of day, as text. */
#pragma once

#include "base/date.h"

/* The last moment of the year 9999. */
#define LATEST_MOMENT ((Milliseconds)253402300799999)

typedef struct {
    char text[48];
} Timestamp;

/* 2026-01-31T23:59:59.999Z, or nothing for the unknown moment 0. */
Timestamp timestamp_name(Milliseconds moment);

/* 2026-01-31 23:59, for people. */
Timestamp timestamp_brief(Milliseconds reading);

/* Reads ISO 8601 from 1970 on, also with a space for the T, with slashes or dots in the date, or
 * without the smaller parts. Where it names no zone it is read as UTC, and `*zoned` is false. */
bool timestamp_parse(const char *string, Milliseconds *moment, bool *zoned);
