/* A solve, recorded or written down, read back into moves and figures. */
#pragma once

#include "modes/replay/comments.h"
#include "modes/replay/splits.h"
#include "modes/replay/written.h"

typedef struct {
    /* A written solve has no number or date, and its title as the comment. */
    Record record;
    const Puzzle *puzzle;
    Alg scramble;
    State start;
    TimedMoves moves; /* Empty for a solve of which only the time was kept. */
    Comments comments;
    size_t turns;
    Splits splits;
    bool is_written;
    bool is_timed;     /* Otherwise the moves' times are made up, to play them at an even pace. */
    bool counts_moves; /* Fewest moves, which follows no method and so has no splits. */
    bool ends_solved;
} Replay;

/* The replay has its own copy of the record. On failure there is nothing to release. */
bool replay_open(const Record *record, Replay *replay, Error *error);

/* The same. `*culprit` gets the one of the solve's texts that the error's place is in. */
bool replay_open_written(const WrittenSolve *solve, Replay *replay, Error *error,
                         const char **culprit);

/* Whether that would succeed. It only reads the moves, so it is quicker. */
bool replay_can_open(const WrittenSolve *solve, Error *error);

/* Divides its moves into steps, which takes some milliseconds on a big cube. Until then it has only
 * any phases that were timed by hand. */
void replay_find_steps(Replay *replay);

void replay_free(Replay *replay);

/* Whether it is an attempt in the game that was never finished, and so can only be a DNF. */
bool record_is_unfinished(const Record *record);

/* A comment on the moves of several steps goes with the last of them. */
static inline bool comment_is_of(const Comment *comment, const Split *split)
{
    return comment->end_move > split->first_move && comment->end_move <= split->end_move;
}

/* Gives moves that have no times an even pace. */
void pace_evenly(TimedMoves *moves);

double turns_a_second(size_t turns, Milliseconds time);

/* Adds the address at which Twizzle plays the solve in a browser. */
void replay_link(const Replay *replay, Text *link);

/* Adds "Solve 12", or a written solve's title. */
void replay_title(const Replay *replay, Text *title);

/* "12.34", "28 moves" */
TimeName replay_result_name(const Replay *replay);
