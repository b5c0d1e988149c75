/* The screens of a review: a solve played back, one of its steps tried again, and the weaknesses of
 * many solves. */
#pragma once

#include "modes/replay/written.h"
#include "records/record_view.h"
#include "ui/screen.h"

extern const Screen replay_screen;

typedef enum { REPLAY_PLAYS, REPLAY_WAITS_AT_STEP, REPLAY_TRIES_STEP } ReplayStart;

/* It has a record or a written solve, which is copied; or with neither, it goes on as it was. */
typedef struct {
    const Record *record;
    const Screen *back; /* Where Esc leads; NULL for the records. */
    const WrittenSolve *written;
    ReplayStart start;
    int step;
} ReplayRequest;

bool replay_can_show(const Series *series);

/* Shows the solve here, or else its scrambles on a page where it cannot be replayed. */
void replay_show(App *app, ReplayRequest request);

/* Shows a pasted link, or a scramble and solution of the picker's puzzle; or says why not. */
void replay_show_paste(App *app, const char *text);

/* A Handler for a screen whose first member is its App. */
void replay_ask_for_link(void *self, int unused);

#define OPEN_SOLVE_ACTION                                                                          \
    {                                                                                              \
        "open-solve", "o", "open", "Review a link; or paste a solve", replay_ask_for_link, 0, NULL \
    }

/* Shows what cost most in the latest solves of a view. */
void weaknesses_show(App *app, const RecordView *view);
