/* Chooses among the rules that fit, and writes the plan's entries for one. */
#include "base/number.h"
#include "notation/notation.h"
#include "teach/pattern.h"
#include "teach/rule.h"

#include <limits.h>
#include <stdio.h>

enum {
    ROTATION_COST = 1,
    TURN_COST = 2,
    SHORT_CUT_COST = 2, /* It saves two turns, but a whole sequence teaches better. */
    UNDOING_COST = 16,  /* A sequence that opens by undoing a turn looks foolish: prefer another. */
    MAX_FREEINGS = 8,   /* Before a piece is placed; only an impossible state would need more. */
};

#define AGAIN "It is not right yet. Keep the same hold, and do the whole sequence again."

static Alg sequence_moves(const Puzzle *puzzle, const Rule *rule)
{
    return rule->sequence ? alg_of(puzzle, rule->sequence->moves) : (Alg){0};
}

static Alg setup_moves(const Puzzle *puzzle, const RuleFit *fit)
{
    Alg setup = {0};
    bool holds_first = rule_holds_first(puzzle, fit->rule);
    if (fit->rotation.amount && holds_first)
        alg_add(&setup, fit->rotation);
    if (fit->turn.amount)
        alg_add(&setup, fit->turn);
    if (fit->rotation.amount && !holds_first)
        alg_add(&setup, fit->rotation);
    return setup;
}

/* Whether the move takes back the turn that comes before the sequence: the setup's, or else the
 * last that was made. */
static bool undoes_turn_before(const Planner *planner, const RuleFit *fit, Move move)
{
    const Puzzle *puzzle = planner->puzzle;
    Move before = fit->turn.amount ? fit->turn : planner->previous;
    if (fit->rotation.amount && !fit->turn.amount)
        before = move_as_held(puzzle, holding_after(puzzle, 0, fit->rotation), before);
    return move_equal(puzzle, move, move_inverse(before));
}

/* Whether the sequence's first move would undo the setup's turn, and leaving both out would not
 * merely bring another such pair together. */
static bool has_short_cut(const Planner *planner, const RuleFit *fit, const Alg *moves)
{
    RuleFit unturned = {.rule = fit->rule, .rotation = fit->rotation};
    return fit->turn.amount && moves->count > 1 &&
           undoes_turn_before(planner, fit, moves->moves[0]) &&
           !undoes_turn_before(planner, &unturned, moves->moves[1]);
}

static int fit_cost(const Planner *planner, const RuleFit *fit)
{
    Alg moves = sequence_moves(planner->puzzle, fit->rule);
    int cost = TURN_COST * (int)moves.count * max_int(fit->rule->times, 1);
    cost += (fit->turn.amount ? TURN_COST : 0) + (fit->rotation.amount ? ROTATION_COST : 0);
    if (has_short_cut(planner, fit, &moves))
        cost += SHORT_CUT_COST;
    else if (moves.count > 0 && undoes_turn_before(planner, fit, moves.moves[0]))
        cost += UNDOING_COST;
    alg_free(&moves);
    return cost;
}

/* Whether the rule fits already without a setup. A fit with a setup is then never chosen, even
 * where it would cost less. */
static bool is_needless(const RuleFit *fits, const RuleFit *fit)
{
    while (fits->rule != fit->rule)
        fits++;
    return fit != fits && fit->rule->pieces_name && !fits->turn.amount && !fits->rotation.amount;
}

/* `marks` are as the setup leaves them. The reason speaks only of the moves that are needed. */
static void add_setup(Planner *planner, const RuleFit *fit, const char *piece, PlanMarks marks)
{
    const Rule *rule = fit->rule;
    Alg setup = setup_moves(planner->puzzle, fit);
    if (setup.count == 0)
        return;
    /* A rule about several pieces has no one slot to mark, so their goal is where the rule wants to
     * see them. */
    if (rule->pieces_name)
        marks.goal = marks.piece;
    plan_marks_rewind(planner->puzzle, &marks, &setup);
    Text why = {0};
    rule_add_setup(planner->puzzle, rule, fit->turn.amount != 0, fit->rotation.amount != 0, &why);
    planner_begin_about(planner, text_string(&why), piece, &marks);
    planner_play(planner, &setup);
    text_free(&why);
    alg_free(&setup);
}

/* Adds the setup and the sequence's first time through, without the two turns that cancel. */
static void add_short_cut(Planner *planner, const RuleFit *fit, const Alg *moves, const char *piece,
                          PlanMarks *marks)
{
    plan_marks_follow(planner->puzzle, marks, moves->moves[0]);
    add_setup(planner, &(RuleFit){.rule = fit->rule, .rotation = fit->rotation}, piece, *marks);
    PlanEntry *entry = planner_begin_about(planner, "", piece, marks);
    const char *name = fit->rule->sequence->name;
    snprintf(entry->why, sizeof entry->why,
             "%s, without its first move: the piece is already where that %s would put it.",
             name ? name : "This case's sequence",
             move_name(planner->puzzle, moves->moves[0]).text);
    planner_play_marked(planner, &(Alg){.moves = moves->moves + 1, .count = moves->count - 1},
                        marks);
}

static void add_moves(Planner *planner, const RuleFit *fit, const char *piece, PlanMarks marks)
{
    const Rule *rule = fit->rule;
    Alg moves = sequence_moves(planner->puzzle, rule);
    int repeat = 1;
    if (has_short_cut(planner, fit, &moves)) {
        add_short_cut(planner, fit, &moves, piece, &marks);
        repeat++;
    } else {
        add_setup(planner, fit, piece, marks);
    }
    for (; rule->sequence && repeat <= max_int(rule->times, 1); repeat++) {
        PlanEntry *entry =
            planner_begin_about(planner, repeat == 1 ? rule->then : AGAIN, piece, &marks);
        planner_mention_undoing(planner, entry, moves.moves[0]);
        entry->sequence = rule->sequence->name;
        if (rule->times > 1) {
            entry->repeat = repeat;
            entry->repeat_count = rule->times;
        }
        planner_play_marked(planner, &moves, &marks);
    }
    alg_free(&moves);
}

static void follow(Planner *planner, const RuleFit *fit)
{
    const Teacher *teacher = planner->teacher;
    const Rule *rule = fit->rule;
    State ready = planner->state;
    State target = planner->target;
    rule_fit_get_ready(planner->puzzle, fit, &ready, &target);

    char piece[sizeof planner->plan->entries->piece];
    if (rule->pieces_name)
        teacher_write(teacher, rule->pieces_name, "", piece, sizeof piece);
    else
        piece_name(teacher, &ready, pattern_sticker(teacher, rule->pieces), piece, sizeof piece);
    add_moves(planner, fit, piece, rule_marks(teacher, planner->step, rule, &ready, &target));
}

/* A freed piece is placed in the same call, so that every call ends nearer to the goal. */
void plan_by_rules(Planner *planner)
{
    planner_hold(planner);
    for (int freeings = 0; freeings <= MAX_FREEINGS; freeings++) {
        RuleFit fits[MAX_RULE_FITS];
        int count =
            rule_fits(planner->teacher, planner->step, &planner->state, &planner->target, fits);
        const RuleFit *cheapest = NULL;
        int least = INT_MAX;
        for (int i = 0; i < count; i++) {
            int cost = count > 1 ? fit_cost(planner, &fits[i]) : 0;
            if (cost < least && !is_needless(fits, &fits[i])) {
                least = cost;
                cheapest = &fits[i];
            }
        }
        if (!cheapest)
            return;
        follow(planner, cheapest);
        if (!cheapest->rule->frees)
            return;
    }
}
