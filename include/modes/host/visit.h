/* One player's stay on a host, a machine on which `cube host` serves everyone who logs in. */
#pragma once

#include "base/date.h"
#include "modes/host/roster.h"

typedef struct Visit {
    const Store *roster; /* Who plays here: see roster.h. */
    const Store *posts;  /* What the players show each other: see posts.h. */
    /* Only `id` and `key` may be read away from the screen's thread, as the name can change. */
    Player player;
    Milliseconds idle_limit;
    bool asks_to_be_erased; /* It is done once the screen has closed. */
    /* Whether so many are playing that there is no processor time for motion. */
    bool (*is_crowded)(const void *context);
    const void *context;
} Visit;
