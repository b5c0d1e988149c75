#include "ui/widgets/exercise.h"

#include "ui/widgets/hint_panel.h"

#include <ctype.h>
#include <stdio.h>

void exercise_show_start(Exercise *exercise)
{
    board_show(&exercise->board, exercise->history->puzzle, &exercise->history->start);
}

static bool has_left(const Follower *follower)
{
    return follower->is_off || follower_is_at_end(follower);
}

void exercise_show_hint(Exercise *exercise, bool is_done)
{
    if (is_done || exercise->follower(exercise).is_off)
        exercise->restart(exercise);
    else if (exercise->hinting)
        app_say(exercise->app, PEN_TEXT, "It is shown already.");
    exercise->hinting = true;
}

Move exercise_hinted_move(const Exercise *exercise)
{
    const History *history = exercise->history;
    Follower follower = exercise->follower(exercise);
    if (!has_left(&follower))
        return follower_next(&follower);
    return history->done ? move_inverse(history->moves.moves[history->done - 1]) : (Move){0};
}

void flow_exercise_hint(Flow *flow, const Exercise *exercise, const char *title)
{
    Follower follower = exercise->follower(exercise);
    PlanEntry entry = {.move_count = follower.line.count};
    snprintf(entry.step, sizeof entry.step, "%c%.30s", toupper((unsigned char)*title), title + 1);
    Hint hint = follower_hint(&follower, &entry);
    if (has_left(&follower)) {
        snprintf(entry.why, sizeof entry.why, "You have left it. %s undoes.",
                 app_key(flow->app, "play-hint").text);
        hint =
            (Hint){&entry, hint.moves, SIZE_MAX, exercise_hinted_move(exercise), .undo_count = 1};
    }
    flow_hint(flow, follower.puzzle, &hint, has_left(&follower) ? REVEAL_MOVE : REVEAL_KEYS);
    alg_free(&hint.moves);
}

void exercise_turn(void *self, Move move, bool typed)
{
    Exercise *exercise = self;
    if (!app_may_turn(exercise->app))
        return;
    board_turn(&exercise->board, move);
    exercise->turn(self, move, typed);
}

bool exercise_event(void *self, const Event *event)
{
    return board_event(&((Exercise *)self)->board, event, exercise_turn, self);
}

const Puzzle *exercise_puzzle(const void *self)
{
    return ((const Exercise *)self)->history->puzzle;
}

size_t exercise_move_count(const void *self)
{
    return ((const Exercise *)self)->history->done;
}

bool exercise_is_hinting(const void *self)
{
    return ((const Exercise *)self)->hinting;
}

void exercise_undo_or_redo(void *self, int is_redo)
{
    Exercise *exercise = self;
    Move made;
    History *history = exercise->history;
    if (!(is_redo ? history_redo(history, &made) : history_undo(history, &made))) {
        app_say(exercise->app, PEN_TEXT, is_redo ? NOTHING_TO_REDO : NOTHING_TO_UNDO);
        return;
    }
    board_turn(&exercise->board, made);
    if (exercise->retraced)
        exercise->retraced(self);
}

void exercise_play_hint(void *self, int unused)
{
    (void)unused;
    Follower follower = ((Exercise *)self)->follower(self);
    if (has_left(&follower))
        exercise_undo_or_redo(self, false);
    else
        exercise_turn(self, follower_next(&follower), false);
}

void exercise_close_hint(void *self, int unused)
{
    (void)unused;
    ((Exercise *)self)->hinting = false;
}
