#include "ui/widgets/hinter.h"

#include "teach/look_back.h"

#include <string.h>

/* Hints close after so many moves without a picture: planning again every few moves would make a
 * long paste slow. */
enum { MOST_FOLLOWED = 500 };

typedef struct {
    Coach *coach; /* NULL where a new one is to be made, from the rest. */
    const Teacher *teacher;
    State state;
    Alg moves;
} Planning;

static void plan(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Planning *planning = data;
    if (planning->coach)
        coach_plan(planning->coach);
    else
        planning->coach = coach_create(planning->teacher, &planning->state, &planning->moves);
}

static void take_coach(void *owner, void *data)
{
    Hinter *hinter = owner;
    Planning *planning = data;
    hinter->coach = planning->coach;
    planning->coach = NULL;
    if (!coach_hint(hinter->coach))
        hinter_close(hinter);
    while (hinter->coach && hinter->moves_owed > 0) {
        hinter->moves_owed--;
        hinter_play(hinter);
    }
}

static void release(void *data)
{
    Planning *planning = data;
    coach_free(planning->coach);
    alg_free(&planning->moves);
}

/* The coach is handed over to the job, so that the two threads never share it. */
static void start_planning(Hinter *hinter)
{
    static const ComputationKind kind = {plan, take_coach, release};
    const History *history = hinter->history;
    Planning planning = {hinter->coach, hinter->teacher, .state = history->state};
    size_t first = history->done > MOST_MOVES_READ ? history->done - MOST_MOVES_READ : 0;
    if (hinter->declined > first && hinter->declined <= history->done)
        first = hinter->declined;
    for (size_t i = first; i < history->done; i++)
        alg_add(&planning.moves, history->moves.moves[i]);
    hinter->coach = NULL;
    computation_start_for(&hinter->planning, history->puzzle, &kind, &planning, sizeof planning);
}

void hinter_create(Hinter *hinter, App *app, void *screen,
                   void (*turn)(void *screen, Move move, bool typed), Handler *undo)
{
    *hinter = (Hinter){screen, turn, undo, .planning = {.app = app, .owner = hinter},
                       .waiting.entry = &hinter->heading};
}

void hinter_ask(Hinter *hinter, const History *history)
{
    if (!hinter->history) {
        hinter->history = history;
        hinter->teacher = app_teacher(hinter->planning.app, history->puzzle->kind);
        hinter->heading = (PlanEntry){.step = "Looking for a hint…"};
        start_planning(hinter);
    } else if (hinter_hint(hinter)->undo_count > 0) {
        hinter->declined = history->done;
        coach_drop_plan(hinter->coach);
        start_planning(hinter);
    }
}

static void drop_coach(Hinter *hinter)
{
    computation_cancel(&hinter->planning);
    coach_free(hinter->coach);
    hinter->coach = NULL;
    hinter->moves_owed = 0;
}

void hinter_close(Hinter *hinter)
{
    drop_coach(hinter);
    hinter->history = NULL;
}

void hinter_follow_settings(Hinter *hinter)
{
    const History *history = hinter->history;
    if (!history || hinter->teacher == app_teacher(hinter->planning.app, history->puzzle->kind))
        return;
    /* The moves so far were made for the other plan, so they are not held against this one. */
    hinter->declined = history->done;
    hinter_close(hinter);
    hinter_ask(hinter, history);
}

void hinter_reset(Hinter *hinter)
{
    hinter_close(hinter);
    hinter->declined = 0;
}

/* The step's name stays on the screen while the next piece is planned, so that it does not blink.
 */
static void keep_heading(Hinter *hinter)
{
    const PlanEntry *entry = coach_hint(hinter->coach)->entry;
    hinter->heading =
        (PlanEntry){.step_number = entry->step_number, .step_count = entry->step_count};
    memcpy(hinter->heading.step, entry->step, sizeof entry->step);
}

void hinter_moved(Hinter *hinter, Move move, bool is_undo)
{
    const History *history = hinter->history;
    if (!history || ++hinter->undrawn_moves > MOST_FOLLOWED ||
        state_is_solved(history->puzzle, &history->state)) {
        hinter_close(hinter);
        return;
    }
    /* The plan under way is for an earlier position. The next picture starts another. */
    if (!hinter->coach) {
        drop_coach(hinter);
        return;
    }
    keep_heading(hinter);
    coach_move(hinter->coach, move, is_undo);
    if (coach_hint(hinter->coach))
        return;
    /* An undo past the plan's start may land within a sequence, which only a new coach sees. */
    if (is_undo)
        drop_coach(hinter);
    start_planning(hinter);
}

void hinter_play(Hinter *hinter)
{
    const Hint *hint = hinter_hint(hinter);
    if (!hinter->coach)
        hinter->moves_owed++;
    else if (hint->by_undo)
        hinter->undo(hinter->screen, 0);
    else
        hinter->turn(hinter->screen, hint->next, false);
}

const Hint *hinter_hint(const Hinter *hinter)
{
    if (!hinter->history)
        return NULL;
    return hinter->coach ? coach_hint(hinter->coach) : &hinter->waiting;
}

Marks hinter_marks(Hinter *hinter, Reveal reveal)
{
    hinter->undrawn_moves = 0;
    if (hinter->history && !hinter->coach && !hinter->planning.running)
        start_planning(hinter);
    const Hint *hint = hinter_hint(hinter);
    if (!hint)
        return (Marks){0};
    Marks marks = hint_marks(hinter->history->puzzle, hint, reveal);
    if (hinter->dims)
        hint_dim(&marks, hinter->teacher, hint, &hinter->history->state);
    return marks;
}
