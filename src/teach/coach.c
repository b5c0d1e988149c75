#include "teach/coach.h"

#include "base/memory.h"
#include "teach/detour.h"
#include "teach/look_back.h"
#include "teach/step.h"

#include <stdio.h>
#include <stdlib.h>

struct Coach {
    const Teacher *teacher;
    Plan plan; /* Planned a piece at a time. What is past is kept, for undo. */
    Follower follower;
    Detour detour;
    Hint hint;
    PlanEntry reworded; /* The hint's entry, where the plan's own words would not be true. */
};

static const PlanEntry *current_entry(const Coach *coach)
{
    return plan_entry_at(&coach->plan, coach->follower.index);
}

static void set_hint(Coach *coach, Hint hint)
{
    alg_free(&coach->hint.moves);
    coach->hint = hint;
}

static void reword(Coach *coach, const PlanEntry *entry, Text *words)
{
    coach->reworded = *entry;
    snprintf(coach->reworded.why, sizeof coach->reworded.why, "%s", text_string(words));
    snprintf(coach->reworded.aim, sizeof coach->reworded.aim, "%s", text_string(words));
    coach->hint.entry = &coach->reworded;
    text_free(words);
}

/* The plan's sentences name sides as the plan holds the puzzle. While the player holds it another
 * way they would be wrong, so they are replaced. */
static void tell_of_changed_hold(Coach *coach)
{
    const Puzzle *puzzle = coach->follower.puzzle;
    Alg back = {0};
    alg_add_holding(puzzle, &back, holding_inverse(puzzle, coach->follower.holding));
    Text words = {0};
    text_add(&words, "You have changed your hold, and the letters with it. Carry on as shown, or "
                     "turn it back with ");
    alg_format(puzzle, &back, &words);
    text_add(&words, ".");
    reword(coach, coach->hint.entry, &words);
    alg_free(&back);
}

static bool has_changed_hold(const Coach *coach)
{
    return coach->follower.holding != 0 &&
           !move_is_rotation(coach->follower.puzzle, follower_next(&coach->follower));
}

static void show_plan(Coach *coach)
{
    detour_free(&coach->detour);
    const PlanEntry *entry = coach->follower.is_off ? NULL : current_entry(coach);
    set_hint(coach, entry ? follower_hint(&coach->follower, entry) : (Hint){0});
    if (entry && has_changed_hold(coach))
        tell_of_changed_hold(coach);
}

void coach_plan(Coach *coach)
{
    Follower *follower = &coach->follower;
    if (coach->hint.entry)
        return;
    /* The plan can be extended only if the puzzle is at its end, held as the plan holds it. */
    if (follower->holding != 0 || follower->is_off) {
        plan_free(&coach->plan);
        *follower = follower_start(follower->puzzle, &follower->state, coach->plan.moves);
    }
    State end = follower->state;
    teacher_plan_next(coach->teacher, &end, &coach->plan);
    follower->line = coach->plan.moves;
    show_plan(coach);
}

void coach_drop_plan(Coach *coach)
{
    coach->follower.is_off = true;
    show_plan(coach);
}

static void show_way_back(Coach *coach, const PlanEntry *left, int steps_done)
{
    const Detour *detour = &coach->detour;
    Hint hint = {.undo_count = detour_length(detour), .by_undo = !detour->turned_back};
    alg_add_inverse(&hint.moves, &detour->turns);
    hint.next = hint.moves.moves[0];
    set_hint(coach, hint);
    Text words = {0};
    detour_describe(coach->teacher, detour, left, steps_done, &words);
    reword(coach, left, &words);
    coach->reworded.sequence = NULL;
    coach->reworded.piece[0] = '\0';
    coach->reworded.repeat = coach->reworded.repeat_count = 0;
}

static bool offer_way_back(Coach *coach, Move move, bool is_undo)
{
    const PlanEntry *left = current_entry(coach);
    if (!left)
        return false;
    detour_extend(coach->follower.puzzle, &coach->detour, &coach->hint, move, is_undo);
    int done = teacher_steps_done(coach->teacher, &coach->follower.state);
    if (!detour_is_worth_undoing(&coach->detour, left, done))
        return false;
    show_way_back(coach, left, done);
    return true;
}

/* Whether the player has rotated the puzzle before beginning a piece or a sequence. Planning again
 * then loses no work, and names the sides rightly. */
static bool has_changed_hold_at_rest(const Coach *coach)
{
    const PlanEntry *entry = current_entry(coach);
    return entry && entry->repeat <= 1 && coach->follower.index == entry->first_move &&
           coach->follower.steps == 0 && has_changed_hold(coach);
}

void coach_move(Coach *coach, Move move, bool is_undo)
{
    follower_turn(&coach->follower, move, is_undo);
    if (coach->follower.is_off && offer_way_back(coach, move, is_undo))
        return;
    if (move_is_rotation(coach->follower.puzzle, move) && has_changed_hold_at_rest(coach))
        coach_drop_plan(coach);
    else
        show_plan(coach);
}

/* The entry's own reason is about the position before its moves, which this player has left. */
static void explain_unfinished(Coach *coach, int steps_done)
{
    PlanEntry *entry = &coach->plan.entries[current_entry(coach) - coach->plan.entries];
    StepName broken = teacher_step_words(coach->teacher, steps_done);
    if (coach->follower.index == entry->first_move && coach->follower.steps == 0)
        return;
    if (entry->sequence)
        snprintf(entry->why, sizeof entry->why,
                 "You began a sequence (%s). Finish it to mend the %s.", entry->sequence,
                 broken.text);
    else
        snprintf(entry->why, sizeof entry->why,
                 "You began these moves. Finish them to mend the %s.", broken.text);
    snprintf(entry->aim, sizeof entry->aim, "Finish what you began, to mend the %s.", broken.text);
}

/* Replays the player's last moves as if the coach had seen them, but keeps the plan however far
 * they stray. */
static void catch_up(Coach *coach, const LookBack *past)
{
    const Puzzle *puzzle = coach->teacher->puzzle;
    coach->plan = past->plan;
    coach->follower = follower_start(puzzle, &past->start, past->plan.moves);
    show_plan(coach);
    for (size_t i = 0; i < past->since.count; i++) {
        follower_turn(&coach->follower, past->since.moves[i], false);
        if (coach->follower.is_off)
            detour_extend(puzzle, &coach->detour, &coach->hint, past->since.moves[i], false);
        else
            show_plan(coach);
    }
    int done = teacher_steps_done(coach->teacher, &coach->follower.state);
    explain_unfinished(coach, done);
    if (coach->follower.is_off) {
        coach->detour.unseen_turns = coach->detour.turns.count;
        show_way_back(coach, current_entry(coach), done);
    }
}

Coach *coach_create(const Teacher *teacher, const State *state, const Alg *moves)
{
    Coach *coach = allocate(1, sizeof *coach);
    coach->teacher = teacher;
    coach->follower = follower_start(teacher->puzzle, state, (Alg){0});
    LookBack past;
    if (look_back(teacher, state, moves, &past))
        catch_up(coach, &past);
    coach_plan(coach);
    return coach;
}

void coach_free(Coach *coach)
{
    if (!coach)
        return;
    alg_free(&coach->hint.moves);
    detour_free(&coach->detour);
    plan_free(&coach->plan);
    free(coach);
}

const Hint *coach_hint(const Coach *coach)
{
    bool is_solved = state_is_solved(coach->follower.puzzle, &coach->follower.state);
    return coach->hint.entry && !is_solved ? &coach->hint : NULL;
}
