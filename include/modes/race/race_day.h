/* One day's race as a player knows it: their ranked attempt, and the ghosts that they can race. */
#pragma once

#include "modes/race/ghost.h"

enum { MOST_GHOSTS_OF_AN_ORIGIN = 30, MOST_STANDINGS = 10 };

typedef struct {
    GhostName name;
    Result time;
    bool is_own;
} RaceStanding;

/* The finished ranked attempts on a host. */
typedef struct {
    RaceStanding fastest[MOST_STANDINGS];
    int count; /* Of all of them. */
} RaceStandings;

/* Start with `(RaceDay){.day = day, .ranked = RESULT_NONE}`. */
typedef struct {
    Day day;
    Result ranked;  /* RESULT_NONE before the attempt; RESULT_DNF from its start until it ends. */
    GhostName name; /* The one that the player last gave a ghost. */
    Ghost *ghosts;  /* The shared ones are in the order in which they came. */
    size_t ghost_count, ghost_capacity;

    /* On a host. */
    RaceStandings standings;
    int ahead; /* Those who were faster than the player. */
} RaceDay;

void race_day_free(RaceDay *race);

/* Takes over the ghost, or frees it. Past the limit, the oldest shared ghost or the slowest other
 * one gives way. Of the player's practice, only the best is kept. */
void race_day_add_ghost(RaceDay *race, Ghost ghost);

/* NULL where there is none. */
const Ghost *race_day_own_ghost(const RaceDay *race, bool is_practice);

/* The ranked attempt, or else the best practice; or NULL. */
const Ghost *race_day_ghost_to_share(const RaceDay *race);

/* The one that makes the best race: the latest shared one, else the rival just ahead of the player,
 * else the player's own. NULL where there is none. */
const Ghost *race_day_suggest_ghost(const RaceDay *race);
