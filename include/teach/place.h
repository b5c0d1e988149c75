/* The Place tactic: the fewest moves that bring some stickers where they are wanted. */
#pragma once

#include "notation/alg.h"

enum { MAX_ERRANDS = 64, MAX_PLACE_MOVES = 72, MAX_PLACE_DEPTH = 12 };

/* The sticker now at `from` must end at `to`. A piece that is to be left alone is an errand from
 * its place to its place. */
typedef struct {
    PlaceId from, to;
} Errand;

typedef struct {
    Errand errands[MAX_ERRANDS];
    int errand_count;
    /* The moves that may be used; among equally short answers, earlier ones win. The same layers
     * are never turned twice running, so list each amount that is allowed. */
    Move moves[MAX_PLACE_MOVES];
    int move_count;
    int max_depth;
    const Move *previous; /* The first move will not undo this one. May be NULL. */
} PlaceSearch;

void place_search_send(PlaceSearch *search, PlaceId from, PlaceId to);

/* Allows every amount of a turn of these layers. */
void place_search_allow(const Puzzle *puzzle, PlaceSearch *search, Move layers);

/* Adds the moves to `found`. False where `max_depth` moves cannot do it. */
bool place_search_run(const Puzzle *puzzle, const PlaceSearch *search, Alg *found);
