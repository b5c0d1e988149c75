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

SavedPainting real_puzzle_progress(const RealPuzzle *real)
{
    SavedPainting saved = real->opened;
    saved.walking &= state_equal(&saved.painted.stickers, &real->painting.painted.stickers);
    if (real->planned)
        saved = (SavedPainting){.walking = true,
                                .is_short = !real->walk.teacher,
                                .position = real->walk.follower.index,
                                .in_hand = real->walk.follower.state};
    saved.painted = real->painting.painted;
    return saved;
}

static void save(RealPuzzle *real)
{
    Saving saving = {real, real_puzzle_progress(real)};
    /* Moves are not saved, and only these colours give the rest of a mended walk again. */
    if (real->planned)
        saving.saved.painted.stickers = real->first_start;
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
    real->planned = real->walk.follower.puzzle && state_equal(&real->walk.start, stickers);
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

/* A plan's moves and entries are copied for a job, which may outlive the walk. */
static FollowedPlan followed_copy(const Walkthrough *walk)
{
    FollowedPlan followed = walkthrough_followed(walk);
    followed.plan = plan_copy(&walk->plan);
    return followed;
}

typedef struct {
    const Puzzle *puzzle;
    const Teacher *teacher;
    SavedPainting from;
    FollowedPlan followed; /* After a slip, with the guess that was accepted. */
    SlipFinding guess;
    Walkthrough walk;
} Planning;

/* If the plan's moves no longer lead to the state that was saved as being in the user's hands, a
 * new plan starts from that state. */
static void plan(void *data, const atomic_bool *cancelled)
{
    Planning *planning = data;
    const SavedPainting *from = &planning->from;
    SearchControl control = computation_control(cancelled);
    Walkthrough *walk = &planning->walk;
    *walk =
        walkthrough_create(planning->puzzle, planning->teacher, &from->painted.stickers, &control);
    if (!from->walking)
        return;
    follower_seek(&walk->follower, from->position, NULL);
    if (state_equal(&walk->follower.state, &from->in_hand) ||
        walkthrough_go_to(walk, &from->in_hand))
        return;
    walkthrough_free(walk);
    *walk = walkthrough_create(planning->puzzle, planning->teacher, &from->in_hand, &control);
}

static void plan_after_slip(void *data, const atomic_bool *cancelled)
{
    Planning *planning = data;
    SearchControl control = computation_control(cancelled);
    planning->walk =
        walkthrough_after_slip(&planning->followed, &planning->guess, planning->teacher, &control);
}

static void take_plan(void *owner, void *data)
{
    RealPuzzle *real = owner;
    Planning *planning = data;
    walkthrough_free(&real->walk);
    real->walk = planning->walk;
    planning->walk = (Walkthrough){0};
    if (!real->walk.is_mended)
        real->first_start = real->walk.start;
    if (!state_equal(&real->walk.start, &real->reviewed))
        painting_replace(&real->painting, &real->walk.start);
    review(real);
    real->phase = REAL_PUZZLE_WALKING;
    if (!planning->from.walking)
        save(real);
}

static void release_plan(void *data)
{
    Planning *planning = data;
    walkthrough_free(&planning->walk);
    plan_free(&planning->followed.plan);
}

static void start_planning(RealPuzzle *real)
{
    static const ComputationKind afresh = {plan, take_plan, release_plan};
    static const ComputationKind after_slip = {plan_after_slip, take_plan, release_plan};
    Planning data = {.puzzle = real->puzzle, .guess = real->finding};
    if (real->phase == REAL_PUZZLE_REPLANNING) {
        data.teacher = real->walk.teacher;
        data.followed = followed_copy(&real->walk);
    } else {
        data.teacher = real->wants_short ? NULL : app_teacher(real->app, real->puzzle->kind);
        data.from = real_puzzle_progress(real);
        data.from.walking &= data.from.is_short == real->wants_short;
    }
    const ComputationKind *kind = real->phase == REAL_PUZZLE_REPLANNING ? &after_slip : &afresh;
    if (data.teacher)
        computation_start_for(&real->computation, real->puzzle, kind, &data, sizeof data);
    else
        computation_start(&real->computation, kind, &data, sizeof data);
}

typedef struct {
    FollowedPlan followed;
    SlipAnswers answers;
    SlipFinding finding;
} Narrowing;

static void narrow(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Narrowing *narrowing = data;
    narrowing->finding = slip_find(&narrowing->followed, &narrowing->answers);
}

static void take_finding(void *owner, void *data)
{
    static const RealPuzzlePhase phases[] = {[FINDING_QUESTION] = REAL_PUZZLE_ASKING,
                                             [FINDING_GUESS] = REAL_PUZZLE_GUESSING,
                                             [FINDING_NOTHING_FITS] = REAL_PUZZLE_LOST};
    RealPuzzle *real = owner;
    real->finding = ((const Narrowing *)data)->finding;
    real->phase = phases[real->finding.kind];
    if (real->phase == REAL_PUZZLE_ASKING)
        real->asked = real->finding.place;
}

static void release_narrowing(void *data)
{
    plan_free(&((Narrowing *)data)->followed.plan);
}

void real_puzzle_keep_working(RealPuzzle *real)
{
    static const ComputationKind diagnosing = {diagnose, take_diagnosis, NULL};
    static const ComputationKind narrowing = {narrow, take_finding, release_narrowing};
    if (real->computation.running)
        return;
    if (real->phase == REAL_PUZZLE_DIAGNOSING) {
        Diagnosis data = {.painting = {.puzzle = real->puzzle, .painted = real->painting.painted}};
        computation_start_for(&real->computation, real->puzzle, &diagnosing, &data, sizeof data);
    } else if (real->phase == REAL_PUZZLE_PLANNING || real->phase == REAL_PUZZLE_REPLANNING) {
        start_planning(real);
    } else if (real->phase == REAL_PUZZLE_NARROWING) {
        Narrowing data = {followed_copy(&real->walk), .answers = real->answers};
        computation_start(&real->computation, &narrowing, &data, sizeof data);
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
    real->wants_short = real->opened.is_short || !puzzle_has_guide(puzzle->type, NULL);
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

static void enter_phase(RealPuzzle *real, RealPuzzlePhase phase)
{
    computation_cancel(&real->computation);
    real->phase = phase;
    real_puzzle_keep_working(real);
}

void real_puzzle_start_walk(RealPuzzle *real, bool is_short)
{
    if (real->phase == REAL_PUZZLE_WALKING) {
        painting_replace(&real->painting, &real->walk.follower.state);
        real_puzzle_changed(real);
    }
    real->wants_short = is_short;
    const Teacher *teacher = is_short ? NULL : app_teacher(real->app, real->puzzle->kind);
    bool is_planned = real->planned && real->walk.teacher == teacher;
    enter_phase(real, is_planned ? REAL_PUZZLE_WALKING : REAL_PUZZLE_PLANNING);
}

void real_puzzle_stop_walk(RealPuzzle *real)
{
    enter_phase(real, REAL_PUZZLE_READY);
}

void real_puzzle_find_slip(RealPuzzle *real)
{
    if (real->phase == REAL_PUZZLE_WALKING) {
        real->answers = slip_answers_none(real->puzzle);
        real->asked = puzzle_place(real->puzzle, puzzle_face_toward(real->puzzle, FORWARD), 0, 0);
    }
    enter_phase(real, REAL_PUZZLE_NARROWING);
}

void real_puzzle_stop_finding_slip(RealPuzzle *real)
{
    enter_phase(real, REAL_PUZZLE_WALKING);
}

void real_puzzle_accept_guess(RealPuzzle *real)
{
    bool is_on_the_way = walkthrough_go_to(&real->walk, &real->finding.state);
    if (is_on_the_way)
        save(real);
    enter_phase(real, is_on_the_way ? REAL_PUZZLE_WALKING : REAL_PUZZLE_REPLANNING);
}

void real_puzzle_paint_again(RealPuzzle *real)
{
    painting_replace(&real->painting, &real->answers.colours);
    real->painting.painted.cursor = painting_blank(real->puzzle).painted.cursor;
    real_puzzle_changed(real);
}

void real_puzzle_leave(RealPuzzle *real)
{
    if (real->changed)
        save(real);
}
