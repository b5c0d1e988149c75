#include "ui/screens/enter/real_puzzle.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    RealPuzzle *real;
    SavedPainting saved;
} Saving;

static bool write_painting(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    RealPuzzle *real = saving->real;
    return saved_painting_save(store, real->puzzle, &saving->saved, &real->saved_line, error);
}

static void save(RealPuzzle *real)
{
    Saving saving = {
        real, {real->painting.painted, real->planned, real->walk.position, real->walk.state}};
    app_keep(real->app, (Write){write_painting, &saving, sizeof saving,
                                "The colours cannot be saved", .subject = real});
    real->changed = true;
}

static void review(RealPuzzle *real)
{
    const State *stickers = &real->painting.painted.stickers;
    real->reviewed = *stickers;
    real->planned = real->walk.puzzle && state_equal(&real->walk_start, stickers);
    if (painting_count(&real->painting, UNPAINTED) > 0) {
        real->phase = REAL_PUZZLE_UNFINISHED;
    } else if (state_is_possible(real->puzzle, stickers, &real->flaw)) {
        real->phase = REAL_PUZZLE_READY;
    } else {
        real->phase = REAL_PUZZLE_IMPOSSIBLE;
        real->has_remedy = painting_find_remedy(&real->painting, &real->remedy);
    }
}

static void plan(RealPuzzle *real)
{
    walkthrough_free(&real->walk);
    real->walk_start = real->painting.painted.stickers;
    real->walk = walkthrough_create(app_teacher(real->app, real->puzzle->kind), &real->walk_start);
    real->planned = true;
}

/* Where the same moves no longer lead to what the person holds, that becomes the new start. */
static void resume_walk(RealPuzzle *real, const SavedPainting *saved_painting)
{
    plan(real);
    walkthrough_go(&real->walk, saved_painting->position, NULL);
    if (!state_equal(&real->walk.state, &saved_painting->in_hand)) {
        painting_replace(&real->painting, &saved_painting->in_hand);
        review(real);
        plan(real);
    }
    real->phase = REAL_PUZZLE_WALKING;
}

void real_puzzle_open(RealPuzzle *real, App *app, const Puzzle *puzzle)
{
    *real = (RealPuzzle){.app = app, .puzzle = puzzle, .painting = painting_blank(puzzle)};
    SavedPainting saved_painting = {.painted = real->painting.painted};
    Error error;
    if (!saved_painting_load(app->store, puzzle, &saved_painting, &real->saved_line, &error))
        app_say(app, PEN_BAD, "The last colours may be lost: %s.", error.message);
    real->painting.painted = saved_painting.painted;
    review(real);
    if (saved_painting.walking)
        resume_walk(real, &saved_painting);
}

void real_puzzle_free(RealPuzzle *real)
{
    painting_free(&real->painting);
    text_free(&real->saved_line);
    walkthrough_free(&real->walk);
}

const bool *real_puzzle_suspects(const RealPuzzle *real)
{
    return real->has_remedy ? real->remedy.marked : real->flaw.suspects;
}

void real_puzzle_changed(RealPuzzle *real)
{
    bool was_unfinished = real->phase == REAL_PUZZLE_UNFINISHED;
    if (!state_equal(&real->reviewed, &real->painting.painted.stickers))
        review(real);
    if (was_unfinished && real->phase == REAL_PUZZLE_IMPOSSIBLE)
        painting_move_to_next(&real->painting, real_puzzle_suspects(real));
    save(real);
}

void real_puzzle_start_walk(RealPuzzle *real)
{
    if (!real->planned)
        plan(real);
    real->phase = REAL_PUZZLE_WALKING;
    save(real);
}

void real_puzzle_stop_walk(RealPuzzle *real)
{
    real->phase = REAL_PUZZLE_READY;
}

void real_puzzle_leave(RealPuzzle *real)
{
    if (real->changed)
        save(real);
}
