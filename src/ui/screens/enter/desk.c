#include "ui/screens/enter/desk.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Desk *desk;
    const Store *store;
    const Puzzle *puzzle;
    Draft draft;
    bool saved;
    Error error;
} Saving;

static void save(Desk *desk);

static void run_saving(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Saving *saving = data;
    saving->saved = draft_save(saving->store, saving->puzzle, &saving->draft, &saving->error);
}

static void saving_done(void *data, bool cancelled)
{
    (void)cancelled;
    Saving *saving = data;
    Desk *desk = saving->desk;
    if (!saving->saved && !desk->save_failed)
        app_say(desk->app, PEN_BAD, "The colours cannot be saved: %s.", saving->error.message);
    desk->save_failed = !saving->saved;
    desk->saving = false;
    free(saving);
    if (desk->unsaved)
        save(desk);
}

/* One write at a time: the changes that come meanwhile go together in the next. */
static void save(Desk *desk)
{
    desk->unsaved = desk->saving;
    if (desk->saving)
        return;
    Saving *saving = allocate(1, sizeof *saving);
    *saving = (Saving){.desk = desk, .store = desk->app->store, .puzzle = desk->puzzle};
    saving->draft =
        (Draft){desk->painting.sheet, desk->planned, desk->walk.position, desk->walk.state};
    desk->saving = true;
    app_store(desk->app, run_saving, saving_done, saving);
}

static void review(Desk *desk)
{
    const State *stickers = &desk->painting.sheet.stickers;
    desk->reviewed = *stickers;
    desk->planned = desk->walk.puzzle && state_equal(&desk->walk_start, stickers);
    if (painting_count(&desk->painting, UNPAINTED) > 0) {
        desk->phase = DESK_UNFINISHED;
    } else if (state_is_possible(desk->puzzle, stickers, &desk->flaw)) {
        desk->phase = DESK_READY;
    } else {
        desk->phase = DESK_IMPOSSIBLE;
        desk->has_remedy = painting_find_remedy(&desk->painting, &desk->remedy);
    }
}

static void plan(Desk *desk)
{
    walk_free(&desk->walk);
    desk->walk_start = desk->painting.sheet.stickers;
    desk->walk = walk_create(app_teacher(desk->app, desk->puzzle->kind), &desk->walk_start);
    desk->planned = true;
}

/* Where the same moves no longer lead to what the person holds, that becomes the new start. */
static void resume_walk(Desk *desk, const Draft *draft)
{
    plan(desk);
    walk_go(&desk->walk, draft->position, NULL);
    if (!state_equal(&desk->walk.state, &draft->in_hand)) {
        painting_replace(&desk->painting, &draft->in_hand);
        review(desk);
        plan(desk);
    }
    desk->phase = DESK_WALKING;
}

void desk_open(Desk *desk, App *app, const Puzzle *puzzle)
{
    *desk = (Desk){.app = app, .puzzle = puzzle, .painting = painting_blank(puzzle)};
    Draft draft = {.sheet = desk->painting.sheet};
    Error error;
    if (!draft_load(app->store, puzzle, &draft, &error))
        app_say(app, PEN_BAD, "The last colours cannot be opened: %s.", error.message);
    desk->painting.sheet = draft.sheet;
    review(desk);
    if (draft.walking)
        resume_walk(desk, &draft);
}

void desk_free(Desk *desk)
{
    painting_free(&desk->painting);
    walk_free(&desk->walk);
}

const bool *desk_suspects(const Desk *desk)
{
    return desk->has_remedy ? desk->remedy.marked : desk->flaw.suspects;
}

void desk_changed(Desk *desk)
{
    bool was_unfinished = desk->phase == DESK_UNFINISHED;
    if (!state_equal(&desk->reviewed, &desk->painting.sheet.stickers))
        review(desk);
    if (was_unfinished && desk->phase == DESK_IMPOSSIBLE)
        painting_move_to_next(&desk->painting, desk_suspects(desk));
    save(desk);
}

void desk_start_walk(Desk *desk)
{
    if (!desk->planned)
        plan(desk);
    desk->phase = DESK_WALKING;
    save(desk);
}

void desk_stop_walk(Desk *desk)
{
    desk->phase = DESK_READY;
}
