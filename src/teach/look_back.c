#include "teach/look_back.h"

#include "teach/follower.h"
#include "teach/guide.h"
#include "teach/step.h"

#include <stdio.h>

enum {
    MOST_STRAY_TURNS = 12, /* A whole sequence made wrongly. After more, the player has moved on. */
    FEW_STRAY_TURNS = 3,   /* So few are always worth taking back. */
    /* A player has begun a sequence only after this many of its moves. Fewer could match by
     * chance. */
    TELLING_MOVES = 2,
    TELLING_MOVES_OF_A_LATER_STEP = 4,
};

/* How well a plan explains the player's moves. The fields are compared in order. */
typedef struct {
    int steps_done;  /* At its start. */
    int stray_moves; /* Since the puzzle was last on it: the fewer the better. */
    size_t followed; /* Its own moves that were made. */
    int doubt; /* Is added to the stray moves, for a plan that the player is unlikely to know. */
} Fit;

typedef struct {
    const Teacher *teacher;
    /* What the method would do from here, as far as that has been needed, and where it leads. */
    Plan onward;
    State onward_state;
    LookBack *best;
    Fit best_fit;
    int least_done; /* Earlier positions with fewer steps done than this cannot be the best. */
} Search;

static bool is_better(Fit fit, Fit other)
{
    if (fit.steps_done != other.steps_done)
        return fit.steps_done > other.steps_done;
    if (fit.stray_moves + fit.doubt != other.stray_moves + other.doubt)
        return fit.stray_moves + fit.doubt < other.stray_moves + other.doubt;
    return fit.followed > other.followed;
}

/* Whether the method would get so many steps done again within so many moves. That is often so for
 * someone who is solving in another way, who should not be told to go back. */
static bool is_soon_regained(Search *search, int steps_done, size_t moves)
{
    const Teacher *teacher = search->teacher;
    Plan *onward = &search->onward;
    while (onward->moves.count <= moves &&
           teacher_steps_done(teacher, &search->onward_state) < steps_done)
        if (!teacher_plan_next(teacher, &search->onward_state, onward))
            break;
    /* An earlier question may have planned further than this one needs. */
    for (const PlanEntry *entry = onward->entries; entry < onward->entries + onward->count; entry++)
        if (entry->step_number > steps_done)
            return entry->first_move <= moves;
    return onward->moves.count <= moves;
}

/* The turns that the last so many moves come to, once those that cancel are left out. */
static size_t last_turns(const Puzzle *puzzle, const Alg *moves, size_t last)
{
    Alg turns = {0};
    for (size_t i = moves->count - last; i < moves->count; i++)
        alg_add_merged(puzzle, &turns, moves->moves[i]);
    size_t count = alg_turn_count(puzzle, &turns);
    alg_free(&turns);
    return count;
}

static bool is_worth_undoing(Search *search, const Alg *since, Fit fit)
{
    size_t count = last_turns(search->teacher->puzzle, since, (size_t)fit.stray_moves);
    return count <= FEW_STRAY_TURNS ||
           (count <= MOST_STRAY_TURNS && !is_soon_regained(search, fit.steps_done, 2 * count));
}

static bool is_to_be_kept(Search *search, const Alg *since, Fit fit, size_t least_followed)
{
    return fit.followed >= least_followed && is_better(fit, search->best_fit) &&
           is_worth_undoing(search, since, fit);
}

/* Keeps the guess where it is the best so far, and otherwise frees its plan. A plan that was
 * followed to its end explains nothing about the last moves, so it is never kept. */
static void consider(Search *search, LookBack guess, Fit fit, size_t least_followed)
{
    int steps_done = fit.steps_done;
    Follower follower = follower_start(search->teacher->puzzle, &guess.start, guess.plan.moves);
    for (size_t i = 0; i < guess.since.count && !follower_is_at_end(&follower); i++) {
        follower_turn(&follower, guess.since.moves[i], false);
        fit.stray_moves = follower.is_off ? fit.stray_moves + 1 : 0;
        /* Following is slowest off the line, and few players return from so far, so it stops
         * early: at once for the guide's sequences, which are many. */
        Fit if_lost = {steps_done, fit.stray_moves + (int)(guess.since.count - i - 1),
                       follower.index, fit.doubt};
        int leeway = follower.index > 0 && least_followed == 0 ? FEW_STRAY_TURNS : 0;
        if (fit.stray_moves > leeway &&
            !is_to_be_kept(search, &guess.since, if_lost, least_followed)) {
            fit = if_lost;
            break;
        }
    }
    fit.followed = follower.index;
    if (follower_is_at_end(&follower) && search->best->plan.count > 0)
        search->least_done = steps_done + 1;
    if (!follower_is_at_end(&follower) &&
        is_to_be_kept(search, &guess.since, fit, least_followed)) {
        plan_free(&search->best->plan);
        *search->best = guess;
        search->best_fit = fit;
    } else {
        plan_free(&guess.plan);
    }
}

/* Whether the moves begin by turning about the same axes as the sequence's first `count` do.
 * Following is slow, and a guide may have over a hundred sequences, so this rules most out first.
 */
static bool may_begin(const Puzzle *puzzle, const Alg *moves, const Alg *sequence, size_t count)
{
    size_t made = 0;
    for (size_t i = 0; i < count && i < sequence->count; i++) {
        Move wanted = sequence->moves[i];
        if (i > 0 && wanted.axis == sequence->moves[i - 1].axis)
            continue;
        if (move_is_rotation(puzzle, wanted))
            return true;
        size_t first = made;
        for (; made < moves->count; made++) {
            if (move_is_rotation(puzzle, moves->moves[made]))
                return true;
            if (moves->moves[made].axis != wanted.axis)
                break;
        }
        if (made == first)
            return false;
    }
    return true;
}

/* The player need not take the pieces in the planner's order, so each of the guide's sequences is
 * tried as well, wherever finishing it would leave the finished steps whole. */
static void consider_page(Search *search, LookBack guess, int steps_done, const Page *page)
{
    const Teacher *teacher = search->teacher;
    Alg sequence = page_sequence(page);
    bool is_later = page->step > steps_done;
    size_t telling = is_later ? TELLING_MOVES_OF_A_LATER_STEP : TELLING_MOVES;
    if (page->step < steps_done || sequence.count == 0 ||
        !move_same_layers(sequence.moves[0], guess.since.moves[0]) ||
        !may_begin(teacher->puzzle, &guess.since, &sequence, telling))
        return;
    State end = guess.start;
    alg_apply(teacher->puzzle, &sequence, &end);
    if (teacher_steps_done(teacher, &end) < steps_done)
        return;
    PlanEntry *entry = plan_add_entry(&guess.plan);
    snprintf(entry->step, sizeof entry->step, "%s", teacher_step_name(teacher, steps_done).text);
    entry->step_number = steps_done + 1;
    entry->step_count = teacher_step_count(teacher);
    entry->sequence = page->sequence;
    for (size_t i = 0; i < sequence.count; i++)
        plan_add_move(&guess.plan, sequence.moves[i]);
    consider(search, guess, (Fit){steps_done, .doubt = is_later ? FEW_STRAY_TURNS : 0}, telling);
}

bool look_back(const Teacher *teacher, const State *state, const Alg *moves, LookBack *found)
{
    int done_now = teacher_steps_done(teacher, state);
    *found = (LookBack){0};
    Search search = {.teacher = teacher,
                     .onward_state = *state,
                     .best = found,
                     .best_fit.steps_done = done_now,
                     .least_done = done_now + 1};
    Guide guide = {0};
    LookBack guess = {.start = *state};
    for (size_t count = 1; count <= moves->count && count <= MOST_MOVES_READ; count++) {
        guess.since = alg_part(moves, moves->count - count, moves->count);
        state_turn(teacher->puzzle, &guess.start, move_inverse(moves->moves[moves->count - count]));
        int done = teacher_steps_done(teacher, &guess.start);
        /* Someone who has just mixed a solved puzzle did so on purpose, and is not told to go
         * back. */
        if (done == teacher_step_count(teacher)) {
            if (count <= found->since.count + FEW_STRAY_TURNS)
                plan_free(&found->plan);
            break;
        }
        if (done < search.least_done || done < search.best_fit.steps_done)
            continue;
        LookBack planned = guess;
        State end = guess.start;
        teacher_plan_next(teacher, &end, &planned.plan);
        consider(&search, planned, (Fit){.steps_done = done}, 0);
        if (guide.count == 0)
            guide = guide_create(teacher);
        /* A sequence that began so long ago is either finished or given up. */
        size_t turns = last_turns(teacher->puzzle, moves, count);
        for (size_t page = 0; page < guide.count; page++)
            if (turns <= guide.pages[page].moves.count + MOST_STRAY_TURNS)
                consider_page(&search, guess, done, &guide.pages[page]);
    }
    guide_free(&guide);
    plan_free(&search.onward);
    return found->plan.count > 0;
}
