/* A recorded solve, read back into moves and figures. */
#pragma once

#include "modes/replay/splits.h"

typedef struct {
    Record record;
    Puzzle *puzzle;
    Alg scramble;
    State start;
    TimedMoves moves; /* Empty for a solve of which only the time was kept. */
    size_t turns;
    Splits splits;
    bool counts_moves; /* Fewest moves: its times are made up, and it has no splits. */
} Replay;

/* The replay has its own copy of the record. On failure there is nothing to release. */
bool replay_open(const Record *record, Replay *replay, Error *error);
void replay_free(Replay *replay);

/* A step's moves. They are still the replay's: do not change or free them. */
Alg replay_step_moves(const Replay *replay, const Split *step);

double turns_a_second(size_t turns, Milliseconds time);

/* Adds the address at which Twizzle plays the solve in a browser. */
void replay_link(const Replay *replay, Text *link);

/* "12.34", "28 moves" */
TimeName replay_result_name(const Replay *replay);
