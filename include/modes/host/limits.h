/* A host's limits. Those that its owner has set are in limits.tsv. */
#pragma once

#include "records/store.h"

typedef enum {
    LIMIT_MEMORY,
    LIMIT_PROCESSOR,
    LIMIT_TOTAL_PROCESSOR,
    LIMIT_IDLE,
    LIMIT_DISK,
    LIMIT_TOTAL_DISK,
    LIMIT_SESSIONS_OF_KEY,
    LIMIT_SESSIONS,
    LIMIT_NEW_PLAYERS,
    LIMIT_PLAYERS,
    LIMIT_COUNT
} Limit;

enum { MOST_SESSIONS = 10000, BYTES_A_MEGABYTE = 1 << 20 };

typedef struct {
    int64_t values[LIMIT_COUNT]; /* Each in the unit that its name gives. */
} Limits;

const char *limit_name(Limit limit);
const char *limit_meaning(Limit limit);

bool limits_read(Limits *limits, const Store *store, Error *error);

/* Reads NAME=NUMBER. */
bool limit_parse(const char *text, Limit *limit, int64_t *value, Error *error);
bool limit_save(const Store *store, Limit limit, int64_t value, Error *error);
