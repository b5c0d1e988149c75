/* The screens of a review: a solve played back, one of its steps tried again, and the weaknesses of
 * many solves. */
#pragma once

#include "modes/replay/written.h"
#include "records/record_view.h"
#include "ui/screen.h"

extern const Screen replay_screen;

/* It has a record or a written solve, which is copied; or with neither, it goes on as it was. */
typedef struct {
    const Record *record;
    const Screen *back; /* Where Esc leads; NULL for the records. */
    const WrittenSolve *written;
    bool starts_at_step; /* It waits at this step rather than playing, */
    int step;
    bool tries_step; /* or goes straight on to try it again. */
} ReplayRequest;

bool replay_can_show(const Series *series);

/* Shows the solve here, or else its scrambles on a page where it cannot be replayed. */
void replay_show(App *app, ReplayRequest request);

/* Shows a link, or a scramble and solution of the picker's puzzle. */
bool replay_show_text(App *app, const char *text, Error *error);

/* The same for a paste. Where that is no solve, it tells the player why. */
void replay_show_paste(App *app, const char *text);

/* Shows what cost most in the latest solves of a view. */
void weaknesses_show(App *app, const RecordView *view);
