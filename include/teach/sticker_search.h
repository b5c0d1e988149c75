/* A short search (IDA*) for the fewest moves that bring a few stickers where they are wanted. Steps
 * use it for pieces that people solve by eye, such as the edges of the cross. */
#pragma once

#include "notation/alg.h"

enum { MAX_STICKER_GOALS = 64, MAX_STICKER_SEARCH_MOVES = 72, MAX_STICKER_SEARCH_DEPTH = 12 };

/* The sticker now at `from` must end at `to`. For a piece that is to stay where it is, the two are
 * the same. */
typedef struct {
    PlaceId from, to;
} StickerGoal;

typedef struct {
    StickerGoal goals[MAX_STICKER_GOALS];
    int goal_count;
    /* The moves that may be used; among equally short answers, earlier ones win. The same layers
     * are never turned twice running, so list each amount that is allowed. */
    Move moves[MAX_STICKER_SEARCH_MOVES];
    int move_count;
    int max_depth;
    const Move *previous; /* The first move will not undo this one. May be NULL. */
} StickerSearch;

void sticker_search_add_goal(StickerSearch *search, PlaceId from, PlaceId to);

/* Allows every amount of a turn of these layers. */
void sticker_search_allow(const Puzzle *puzzle, StickerSearch *search, Move layers);

/* Adds the moves to `found`. False where `max_depth` moves cannot do it. */
bool sticker_search_run(const Puzzle *puzzle, const StickerSearch *search, Alg *found);
