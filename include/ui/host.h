/* All that the screens need of the world outside. */
#pragma once

#include "base/date.h"
#include "records/store.h"

#include <stdatomic.h>

/* Runs on another thread. It should return soon after `*cancelled` turns true. */
typedef void Job(void *data, const atomic_bool *cancelled);

struct OwnSets;

typedef struct {
    void *context;
    const Store *store;
    bool remote;                    /* Over SSH, where each frame costs. */
    bool slow_link;                 /* Too slow or busy for motion. It may change at any time. */
    struct Visit *visit;            /* On a shared host (modes/host/visit.h); otherwise NULL. */
    uint64_t seed;                  /* Differs from run to run. */
    Milliseconds move_saving_delay; /* See Write. */
    Milliseconds (*calendar)(void);
    Milliseconds (*local)(Milliseconds moment); /* What the user's clock read, counted as UTC. */
    void (*copy)(void *context, const char *text);
    bool (*click)(void *context, Error *error); /* Plays the sound of a turn. */
    /* Reads the sets of cases that the player has written, on any thread. May be NULL. */
    void (*find_sets)(struct OwnSets *own);

    /* A started job's handle is valid until it is joined. */
    void *(*start)(Job *job, void *data);
    bool (*is_done)(void *handle);
    void (*cancel)(void *handle);
    void (*join)(void *handle);
} Host;
