#include "teach/coach.h"

#include "base/memory.h"
#include "teach/detour.h"
#include "teach/step.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* Where on the plan the puzzle is: before this move, or a quarter into it. */
typedef struct {
    size_t move;
    int quarter; /* 1 or -1 in the middle of a half turn; otherwise 0. */
} Spot;

struct Coach {
    const Teacher *teacher;
    const Puzzle *puzzle;
    State state;
    Plan plan;     /* Planned a piece at a time. What is past is kept, for undo. */
    State *points; /* Before each of the plan's moves, and after the last. */
    size_t point_capacity;
    Spot spot;
    Detour detour;
    Hint hint;
    PlanEntry reworded; /* The hint's entry, where the plan's own words would not be true. */
};

static bool is_rotation_at(const Coach *coach, size_t move)
{
    return move < coach->plan.moves.count &&
           move_is_rotation(coach->puzzle, coach->plan.moves.moves[move]);
}

static const PlanEntry *current_entry(const Coach *coach)
{
    for (size_t i = coach->plan.count; i-- > 0;) {
        const PlanEntry *entry = &coach->plan.entries[i];
        if (entry->first_move <= coach->spot.move)
            return coach->spot.move < entry->first_move + entry->move_count ? entry : NULL;
    }
    return NULL;
}

static void extend_plan(Coach *coach)
{
    size_t first = coach->plan.moves.count;
    State end = coach->state;
    teacher_plan_next(coach->teacher, &end, &coach->plan);
    const Alg *moves = &coach->plan.moves;
    coach->points = reserve(coach->points, &coach->point_capacity, moves->count + 1, sizeof(State));
    coach->points[first] = coach->state;
    for (size_t i = first; i < moves->count; i++) {
        coach->points[i + 1] = coach->points[i];
        state_turn(coach->puzzle, &coach->points[i + 1], moves->moves[i]);
    }
}

static Move quarter_made(const Coach *coach, Spot spot)
{
    return move_with_amount(coach->puzzle, coach->plan.moves.moves[spot.move], spot.quarter);
}

static State state_at(const Coach *coach, Spot spot)
{
    State state = coach->points[spot.move];
    if (spot.quarter != 0)
        state_turn(coach->puzzle, &state, quarter_made(coach, spot));
    return state;
}

/* The plan's rotations lead to the hold that its words assume, so they are worked out afresh from
 * the player's. Gives the first of the entry's moves that follows them. */
static size_t show_rotations(Coach *coach, size_t end)
{
    size_t after = coach->spot.move;
    while (after < end && is_rotation_at(coach, after))
        after++;
    int holding = state_holding_between(coach->puzzle, &coach->state, &coach->points[after]);
    alg_add_holding(coach->puzzle, &coach->hint.moves, holding);
    return after;
}

static void reword(Coach *coach, const PlanEntry *entry, const Text *words)
{
    coach->reworded = *entry;
    snprintf(coach->reworded.why, sizeof coach->reworded.why, "%s", text_string(words));
    snprintf(coach->reworded.aim, sizeof coach->reworded.aim, "%s", text_string(words));
    coach->hint.entry = &coach->reworded;
}

/* The plan's words name sides as it holds the puzzle, so they give way while it is held otherwise.
 */
static void tell_of_changed_hold(Coach *coach, const PlanEntry *entry, int holding)
{
    Alg back = {0};
    alg_add_holding(coach->puzzle, &back, holding_inverse(coach->puzzle, holding));
    Text words = {0};
    text_add(&words, "You have changed your hold, and the letters with it. Carry on as shown, or "
                     "turn it back with ");
    alg_format(coach->puzzle, &back, &words);
    text_add(&words, ".");
    reword(coach, entry, &words);
    text_free(&words);
    alg_free(&back);
}

/* How the player holds the puzzle, counted from how the plan does. */
static int holding_off_plan(const Coach *coach)
{
    State planned = state_at(coach, coach->spot);
    return state_holding_between(coach->puzzle, &planned, &coach->state);
}

static void show_plan(Coach *coach, const PlanEntry *entry)
{
    const Puzzle *puzzle = coach->puzzle;
    const Move *moves = coach->plan.moves.moves;
    Hint *hint = &coach->hint;
    int holding = holding_off_plan(coach);

    hint->index = coach->spot.move - entry->first_move;
    hint->marks = entry->marks;
    for (size_t i = entry->first_move; i < coach->spot.move; i++) {
        alg_add(&hint->moves, move_as_held(puzzle, holding, moves[i]));
        plan_marks_follow(puzzle, &hint->marks, moves[i]);
    }
    if (coach->spot.quarter != 0)
        plan_marks_follow(puzzle, &hint->marks, quarter_made(coach, coach->spot));
    for (int i = 0; i < puzzle->holdings[holding].rotation_count; i++)
        plan_marks_follow(puzzle, &hint->marks, puzzle->holdings[holding].rotations[i]);

    size_t next = coach->spot.move;
    size_t end = entry->first_move + entry->move_count;
    if (is_rotation_at(coach, next)) {
        next = show_rotations(coach, end);
        holding = 0;
    }
    for (; next < end; next++)
        alg_add(&hint->moves, move_as_held(puzzle, holding, moves[next]));
    assert(hint->moves.moves && hint->index < hint->moves.count);
    hint->next = hint->moves.moves[hint->index];
    if (coach->spot.quarter != 0)
        hint->next = move_as_held(puzzle, holding, quarter_made(coach, coach->spot));
    if (holding != 0)
        tell_of_changed_hold(coach, entry, holding);
}

static void clear_hint(Coach *coach)
{
    alg_free(&coach->hint.moves);
    coach->hint = (Hint){0};
}

static void resume_plan(Coach *coach)
{
    detour_free(&coach->detour);
    if (coach->spot.move == coach->plan.moves.count)
        extend_plan(coach);
    clear_hint(coach);
    coach->hint.entry = current_entry(coach);
    if (coach->hint.entry)
        show_plan(coach, coach->hint.entry);
}

void coach_plan_afresh(Coach *coach)
{
    plan_free(&coach->plan);
    coach->spot = (Spot){0};
    resume_plan(coach);
}

static bool is_among(const Coach *coach, Spot spot, const State *views)
{
    State state = state_at(coach, spot);
    for (int holding = 0; holding < coach->puzzle->holding_count; holding++)
        if (state_equal(&state, &views[holding]))
            return true;
    return false;
}

static bool find_at_move(const Coach *coach, size_t move, const State *views, Spot *spot)
{
    if (move > coach->plan.moves.count)
        return false;
    bool is_half_turn = move < coach->plan.moves.count && !is_rotation_at(coach, move) &&
                        2 * abs(coach->plan.moves.moves[move].amount) == coach->puzzle->step_count;
    for (int quarter = -is_half_turn; quarter <= is_half_turn; quarter++) {
        *spot = (Spot){move, quarter};
        if (is_among(coach, *spot, views))
            return true;
    }
    return false;
}

/* The nearest spot that the puzzle is at. A position can come twice in a plan (F' F), so the
 * direction of travel decides between two that are as near. */
static bool find_spot(const Coach *coach, int direction, Spot *spot)
{
    State views[MAX_HOLDINGS];
    for (int holding = 0; holding < coach->puzzle->holding_count; holding++) {
        views[holding] = coach->state;
        state_hold(coach->puzzle, &views[holding], holding);
    }
    size_t here = coach->spot.move;
    /* A turn that changes no colour, as on a big cube's centres it can, still counts as made. */
    if (direction != 0 && coach->spot.quarter == 0 && !is_rotation_at(coach, here) &&
        find_at_move(coach, here + direction, views, spot))
        return true;
    for (size_t distance = 0; distance <= coach->plan.moves.count; distance++) {
        size_t ahead = direction < 0 ? here - distance : here + distance;
        size_t behind = direction < 0 ? here + distance : here - distance;
        if (find_at_move(coach, ahead, views, spot) || find_at_move(coach, behind, views, spot))
            return true;
    }
    return false;
}

/* Spots with only rotations between them are one position. The hold tells which is meant. */
static Spot settle_among_rotations(const Coach *coach, Spot spot)
{
    if (spot.quarter != 0)
        return spot;
    size_t first = spot.move;
    while (first > 0 && is_rotation_at(coach, first - 1))
        first--;
    size_t last = first;
    while (is_rotation_at(coach, last))
        last++;
    for (size_t move = last + 1; move-- > first;)
        if (state_equal(&coach->points[move], &coach->state))
            return (Spot){move, 0};
    bool was_here = coach->spot.move >= first && coach->spot.move <= last;
    return (Spot){was_here ? coach->spot.move : first, 0};
}

static void show_way_back(Coach *coach, const PlanEntry *left, int steps_done)
{
    const Detour *detour = &coach->detour;
    Text words = {0};
    detour_describe(coach->teacher, detour, left, steps_done, &words);
    clear_hint(coach);
    reword(coach, left, &words);
    text_free(&words);
    coach->reworded.sequence = NULL;
    coach->reworded.piece[0] = '\0';
    coach->reworded.repeat = coach->reworded.repeat_count = 0;
    coach->hint.undo_count = detour->undo_count;
    alg_add_inverse(&coach->hint.moves, &detour->turns);
    coach->hint.next = move_inverse(detour->turns.moves[detour->turns.count - 1]);
}

static bool offer_way_back(Coach *coach, Move move, bool is_undo)
{
    const PlanEntry *left = current_entry(coach);
    if (!left)
        return false;
    detour_extend(coach->puzzle, &coach->detour, &coach->hint, move, is_undo);
    int done = teacher_steps_done(coach->teacher, &coach->state);
    if (!detour_is_worth_undoing(&coach->detour, left, done))
        return false;
    show_way_back(coach, left, done);
    return true;
}

/* Before a piece or a sequence is begun, a plan for the new hold loses nothing and has true words.
 */
static bool has_changed_hold_at_rest(const Coach *coach)
{
    const PlanEntry *entry = current_entry(coach);
    return entry && entry->repeat <= 1 && coach->spot.move == entry->first_move &&
           coach->spot.quarter == 0 && !is_rotation_at(coach, coach->spot.move) &&
           holding_off_plan(coach) != 0;
}

static void follow(Coach *coach, Move move, bool is_undo)
{
    state_turn(coach->puzzle, &coach->state, move);
    int direction = is_undo ? -1 : 1;
    if (move_is_rotation(coach->puzzle, move) || coach->detour.undo_count > 0)
        direction = 0;
    Spot spot;
    if (find_spot(coach, direction, &spot)) {
        coach->spot = settle_among_rotations(coach, spot);
        if (move_is_rotation(coach->puzzle, move) && has_changed_hold_at_rest(coach))
            coach_plan_afresh(coach);
        else
            resume_plan(coach);
    } else if (!offer_way_back(coach, move, is_undo)) {
        coach_plan_afresh(coach);
    }
}

void coach_move(Coach *coach, Move move)
{
    follow(coach, move, false);
}

void coach_undo(Coach *coach, Move undone)
{
    follow(coach, move_inverse(undone), true);
}

Coach *coach_create(const Teacher *teacher, const State *state)
{
    Coach *coach = allocate(1, sizeof *coach);
    coach->teacher = teacher;
    coach->puzzle = teacher->puzzle;
    coach->state = *state;
    resume_plan(coach);
    return coach;
}

void coach_free(Coach *coach)
{
    if (!coach)
        return;
    clear_hint(coach);
    detour_free(&coach->detour);
    plan_free(&coach->plan);
    free(coach->points);
    free(coach);
}

const Hint *coach_hint(const Coach *coach)
{
    bool is_over = !coach->hint.entry || state_is_solved(coach->puzzle, &coach->state);
    return is_over ? NULL : &coach->hint;
}
