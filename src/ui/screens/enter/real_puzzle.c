#include "ui/screens/enter/real_puzzle.h"

typedef struct {
    RealPuzzle *real;
    SavedPainting saved;
} Saving;

static bool write_painting(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    RealPuzzle *real = saving->real;
    return saved_painting_save(store, real->puzzle, &saving->saved, &real->file, error);
}

/* The colours, and how far the walk from them has come. */
static SavedPainting progress(const RealPuzzle *real)
{
    SavedPainting saved = real->opened;
    saved.walking &= state_equal(&saved.painted.stickers, &real->painting.painted.stickers);
    if (real->planned)
        saved = (SavedPainting){.walking = true,
                                .position = real->walk.follower.index,
                                .in_hand = real->walk.follower.state};
    saved.painted = real->painting.painted;
    return saved;
}

static void save(RealPuzzle *real)
{
    Saving saving = {real, progress(real)};
    app_write(real->app,
              (Write){write_painting, &saving, sizeof saving, "The colours cannot be saved",
                      .replaces = real, .notice = &real->file.notice});
    real->changed = true;
}

static void review(RealPuzzle *real)
{
    const State *stickers = &real->painting.painted.stickers;
    computation_cancel(&real->computation);
    real->reviewed = *stickers;
    real->planned = real->walk.follower.puzzle && state_equal(&real->walk_start, stickers);
    int gaps = painting_count(&real->painting, UNPAINTED);
    real->is_entering_piece &= gaps > 0 && gaps <= MAX_PIECE_PLACES;
    if (gaps > 0)
        real->phase = REAL_PUZZLE_UNFINISHED;
    else if (state_is_possible(real->puzzle, stickers, &real->flaw))
        real->phase = REAL_PUZZLE_READY;
    else
        real->phase = REAL_PUZZLE_DIAGNOSING;
}

const bool *real_puzzle_suspects(const RealPuzzle *real)
{
    return real->has_remedy ? real->remedy.marked : real->flaw.suspects;
}

const Piece *real_puzzle_piece_to_check(const RealPuzzle *real)
{
    bool is_checking =
        real->phase == REAL_PUZZLE_IMPOSSIBLE && real->checks_passed < real->check_count;
    return is_checking ? &real->puzzle->pieces[real->checks[real->checks_passed]] : NULL;
}

static void point_at_suspect(RealPuzzle *real)
{
    const Piece *piece = real_puzzle_piece_to_check(real);
    if (piece)
        real->painting.painted.cursor = piece->places[0];
    else
        painting_move_to_next(&real->painting, real_puzzle_suspects(real));
}

typedef struct {
    Painting painting; /* Without its history. */
    Remedy remedy;
    bool found;
} Diagnosis;

static void diagnose(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Diagnosis *diagnosis = data;
    diagnosis->found = painting_find_remedy(&diagnosis->painting, &diagnosis->remedy);
}

static void take_diagnosis(void *owner, void *data)
{
    RealPuzzle *real = owner;
    const Diagnosis *diagnosis = data;
    real->phase = REAL_PUZZLE_IMPOSSIBLE;
    real->remedy = diagnosis->remedy;
    real->has_remedy = diagnosis->found;
    real->check_count = real->checks_passed = 0;
    if (real->has_remedy && remedy_is_by_hand(&real->remedy))
        real->check_count = remedy_slots_to_check(real->puzzle, &real->remedy, real->checks);
    if (real->just_finished)
        point_at_suspect(real);
}

typedef struct {
    const Teacher *teacher;
    SavedPainting from;
    Walkthrough walk;
} Planning;

/* If the plan's moves no longer lead to the state that was saved as being in the user's hands, a
 * new plan starts from that state. */
static void plan(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Planning *planning = data;
    SavedPainting *from = &planning->from;
    planning->walk = walkthrough_create(planning->teacher, &from->painted.stickers);
    if (!from->walking)
        return;
    follower_seek(&planning->walk.follower, from->position, NULL);
    if (state_equal(&planning->walk.follower.state, &from->in_hand))
        return;
    walkthrough_free(&planning->walk);
    from->painted.stickers = from->in_hand;
    planning->walk = walkthrough_create(planning->teacher, &from->in_hand);
}

static void take_plan(void *owner, void *data)
{
    RealPuzzle *real = owner;
    Planning *planning = data;
    walkthrough_free(&real->walk);
    real->walk = planning->walk;
    planning->walk = (Walkthrough){0};
    real->walk_start = planning->from.painted.stickers;
    if (!state_equal(&real->walk_start, &real->reviewed))
        painting_replace(&real->painting, &real->walk_start);
    review(real);
    real->phase = REAL_PUZZLE_WALKING;
    if (!planning->from.walking)
        save(real);
}

static void release_plan(void *data)
{
    walkthrough_free(&((Planning *)data)->walk);
}

void real_puzzle_keep_working(RealPuzzle *real)
{
    static const ComputationKind diagnosing = {diagnose, take_diagnosis, NULL};
    static const ComputationKind planning = {plan, take_plan, release_plan};
    if (real->computation.running)
        return;
    if (real->phase == REAL_PUZZLE_DIAGNOSING) {
        Diagnosis data = {.painting = {.puzzle = real->puzzle, .painted = real->painting.painted}};
        computation_start_for(&real->computation, real->puzzle, &diagnosing, &data, sizeof data);
    } else if (real->phase == REAL_PUZZLE_PLANNING) {
        Planning data = {app_teacher(real->app, real->puzzle->kind), .from = progress(real)};
        computation_start_for(&real->computation, real->puzzle, &planning, &data, sizeof data);
    }
}

void real_puzzle_open(RealPuzzle *real, App *app, const Puzzle *puzzle)
{
    *real = (RealPuzzle){.app = app,
                         .puzzle = puzzle,
                         .painting = painting_blank(puzzle),
                         .computation = {.app = app, .owner = real}};
    real->opened.painted = real->painting.painted;
    Error error;
    if (!saved_painting_load(app->store, puzzle, &real->opened, &real->file, &error))
        app_say(app, PEN_BAD, "The last colours may be lost: %s.", error.message);
    real->painting.painted = real->opened.painted;
    review(real);
    if (real->opened.walking)
        real->phase = REAL_PUZZLE_PLANNING;
    real_puzzle_keep_working(real);
}

void real_puzzle_free(RealPuzzle *real)
{
    painting_free(&real->painting);
    known_file_free(&real->file);
    walkthrough_free(&real->walk);
}

void real_puzzle_changed(RealPuzzle *real)
{
    real->just_finished = real->phase == REAL_PUZZLE_UNFINISHED;
    if (!state_equal(&real->reviewed, &real->painting.painted.stickers))
        review(real);
    real_puzzle_keep_working(real);
    save(real);
}

void real_puzzle_answer_check(RealPuzzle *real, bool matches)
{
    if (matches) {
        real->checks_passed++;
        point_at_suspect(real);
        save(real);
        return;
    }
    const Piece *piece = real_puzzle_piece_to_check(real);
    State stickers = real->painting.painted.stickers;
    for (int i = 0; i < piece->place_count; i++)
        stickers.stickers[piece->places[i]] = UNPAINTED;
    painting_replace(&real->painting, &stickers);
    painting_move_to_gap(&real->painting);
    real->is_entering_piece = true;
    real_puzzle_changed(real);
}

void real_puzzle_start_walk(RealPuzzle *real)
{
    real->phase = real->planned ? REAL_PUZZLE_WALKING : REAL_PUZZLE_PLANNING;
    real_puzzle_keep_working(real);
}

void real_puzzle_stop_walk(RealPuzzle *real)
{
    computation_cancel(&real->computation);
    real->phase = REAL_PUZZLE_READY;
}

void real_puzzle_leave(RealPuzzle *real)
{
    if (real->changed)
        save(real);
}
