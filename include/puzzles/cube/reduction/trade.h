/* Slice, turn, slice back: the one idea behind all centre building. It trades a line of one face
 * for a line of another, and leaves every other centre as it was. */
#pragma once

#include "puzzles/cube/reduction/centres.h"
#include "puzzles/cube/reduction/steps.h"

#define TRADE_NAME "Slice, turn, slice back"

typedef struct {
    int from, to;             /* Faces. */
    int from_steps, to_steps; /* Their turns beforehand. */
    Move slice;               /* Carries a line from one to the other. */
    int steps;                /* The turn of `to` before the slice goes back; 0 where it stays. */
    int gain;                 /* 0 where there is no trade. */
    int cost;
} Trade;

typedef struct TradeSearch TradeSearch;
struct TradeSearch {
    const Planner *planner;
    const CentreInProgress *centre;
    CentreProgress before;
    unsigned endings; /* A bit for each value of `steps` that may be used. */
    /* A quick test, once the slice has turned, of whether the trade is worth finishing. May be
     * NULL. */
    bool (*promises)(const TradeSearch *search, const State *state);
    /* What a finished trade has gained. */
    int (*gain)(const TradeSearch *search, const State *state);
    Trade trade; /* The one that is being tried. */
    Trade best;  /* The fewest moves for each piece gained, so far. */
};

enum { END_OPEN = 1 << 0, END_QUARTER = 1 << 1 | 1 << 3, END_HALF = 1 << 2 };

/* Tries every trade from one face to another that leaves the finished centres whole. */
void trade_search(TradeSearch *search, int from, int to);

/* Adds a turn of the face's outer layer, unless `steps` is 0. */
void add_face_turn(const Puzzle *puzzle, Alg *alg, int face, int steps);

/* Gives the task the trade's moves, and returns the state once the slice has turned. */
State trade_to_task(const Planner *planner, const Trade *trade, PieceTask *task);

/* Where the sticker that ends at `place` was before the slice. */
PlaceId trade_source(const Puzzle *puzzle, const Trade *trade, PlaceId place);

/* Marks the piece that the slice has carried to `place`, and that place as its goal. */
void trade_mark(const Puzzle *puzzle, const Trade *trade, PlaceId place, PieceTask *task);

/* Marks each piece of the centre's colour that the trade takes to `to`, and where it ends. */
void trade_mark_arrivals(const Planner *planner, const CentreInProgress *centre, const Trade *trade,
                         PieceTask *task);
