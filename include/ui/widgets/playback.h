/* Timed moves, played on a board at the pace at which they were made. */
#pragma once

#include "records/record.h"
#include "teach/follower.h"
#include "ui/widgets/board.h"

enum { REAL_PACE = 100 };

/* Start with `(Playback){.board.app = app, .pace = REAL_PACE}`, and end with board_free. */
typedef struct {
    Board board;
    TimedMoves moves;  /* Borrowed. */
    Follower follower; /* Its index is the number of moves made. */
    Milliseconds time; /* Within the solve; below 0 during a wait before it. */
    bool playing;
    int pace; /* Percent of the real one. */
    /* When playing last began, on the clock and in the solve. */
    Milliseconds resumed, resumed_time;
} Playback;

/* Shows the position before the first move, paused. */
void playback_load(Playback *playback, const Puzzle *puzzle, const State *start,
                   const TimedMoves *moves);

/* Pauses with so many moves made, or with all. */
void playback_seek(Playback *playback, size_t made);

/* Plays on from the present time. */
void playback_resume(Playback *playback);

/* Plays from the first move, after a wait. */
void playback_restart(Playback *playback, Milliseconds wait);

void playback_set_pace(Playback *playback, int pace);

/* Makes the moves that are due, and returns when the next is, or a clock of tenths changes. It
 * pauses after the last move. */
Milliseconds playback_advance(Playback *playback);
