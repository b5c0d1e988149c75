/* The state of the replay screen, and the panel that describes it. */
#pragma once

#include "modes/replay/review.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/playback.h"

enum { LEAD_IN = 800 }; /* Milliseconds to look at a position before its moves are played. */

typedef struct {
    App *app;
    const Screen *back;
    Replay replay;      /* Its puzzle is NULL where the solve cannot be shown, */
    Error error;        /* and this says why. */
    const void *wanted; /* The reading of a record that is awaited. */
    Playback playback;

    Computation reviewing;
    Review *review;   /* NULL until it is ready. The replay has no steps until then either. */
    Handler *awaited; /* Is called then with the step that the request named; or NULL. */
    int awaited_step;

    const Way *way; /* It is played in place of the solve; or NULL. */
    int way_step;
    TimedMoves way_moves;
} Replaying;

void replaying_start_review(Replaying *replaying);

/* The step that is on show. It is not a skipped one. */
int replaying_step(const Replaying *replaying);

/* Its review, or NULL. */
const StepReview *replaying_step_review(const Replaying *replaying);

/* A Handler: shows the solve, paused with so many moves made. */
void replaying_seek(void *self, int made);

/* Handlers that take a step, or this for the one on show. */
enum { THIS_STEP = -1 };
Handler replaying_go_to_step, replaying_try_step;

/* Goes to the nearest start or end of a step that lies that way. */
void replaying_next_step(void *self, int way);

/* Plays the step's usual way, then the shortest, and then goes back to the solve. */
Handler replaying_show_way;

int replaying_panel_rows(const Replaying *replaying, Rect area);
void replaying_draw_panel(Replaying *replaying, Canvas *canvas, Rect area);

/* The lower part of the panel: the step's case, moves, comments and better ways. */
void replaying_draw_step(const Replaying *replaying, Flow *flow);

/* The screen on which a step is tried again. What its request points to outlives the visit. */
extern const Screen step_screen;

typedef struct {
    const Puzzle *puzzle;
    State start;
    const Splits *splits;
    int step;
    const StepReview *review;
    bool is_timed;
} StepRequest;
