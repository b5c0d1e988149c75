#include "method/rule.h"

#include "base/number.h"
#include "method/pattern.h"
#include "notation/notation.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>

enum {
    ROTATION_COST = 1,
    TURN_COST = 2,
    UNDOING_COST = 16, /* A sequence that opens by undoing a turn looks foolish: prefer another. */
    MAX_FREEINGS = 8,  /* Before a piece is placed; only an impossible state would need more. */
};

static Move move_named(const Puzzle *puzzle, const char *text)
{
    Alg alg = alg_of(puzzle, text);
    Move move = alg.moves[0];
    alg_free(&alg);
    return move;
}

static Alg sequence_moves(const Puzzle *puzzle, const Rule *rule)
{
    return rule->sequence ? alg_of(puzzle, rule->sequence->moves) : (Alg){0};
}

static void get_ready(const Puzzle *puzzle, const RuleFit *fit, State *state, State *target)
{
    for (int i = 0; i < fit->setup_count; i++) {
        state_turn(puzzle, state, fit->setup[i]);
        if (move_is_rotation(puzzle, fit->setup[i]))
            state_turn(puzzle, target, fit->setup[i]);
    }
}

/* Adds each setup after which the rule's pattern holds, and gives the new count. */
static int add_fits(const Teacher *teacher, const Rule *rule, const State *state,
                    const State *target, RuleFit *fits, int count)
{
    const Puzzle *puzzle = teacher->puzzle;
    Move layer = move_named(puzzle, rule->turn ? rule->turn : "U");
    for (int spins = 0; spins < (rule->spin ? puzzle->step_count : 1); spins++) {
        for (int turns = 0; turns < (rule->turn ? puzzle->step_count : 1); turns++) {
            RuleFit fit = {.rule = rule};
            if (turns > 0)
                fit.setup[fit.setup_count++] =
                    move_with_amount(puzzle, layer, turns * layer.amount);
            if (spins > 0)
                fit.setup[fit.setup_count++] = move_rotation(puzzle, layer.axis, spins);
            State ready = *state;
            State ready_target = *target;
            get_ready(puzzle, &fit, &ready, &ready_target);
            if ((rule->sequence || turns > 0) &&
                pattern_holds(teacher, rule->sees, &ready, &ready_target)) {
                assert(count < MAX_RULE_FITS);
                fits[count++] = fit;
            }
        }
    }
    return count;
}

int rule_fits(const Teacher *teacher, const Step *step, const State *state, const State *target,
              RuleFit fits[MAX_RULE_FITS])
{
    int count = 0;
    for (int freeing = 0; freeing <= 1 && count == 0; freeing++)
        for (int i = 0; i < step->rule_count; i++)
            if (step->rules[i].frees == freeing)
                count = add_fits(teacher, &step->rules[i], state, target, fits, count);
    return count;
}

static int colours_of(const Piece *piece, const State *state)
{
    int colours = 0;
    for (int i = 0; i < piece->place_count; i++)
        colours |= 1 << state->stickers[piece->places[i]];
    return colours;
}

/* The slot in `target` of the piece that has a sticker at `place`. */
static PlaceSet piece_home(const Puzzle *puzzle, const State *state, const State *target,
                           PlaceId place)
{
    const Piece *piece = &puzzle->pieces[puzzle->places[place].piece];
    PlaceSet home = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *other = &puzzle->pieces[slot];
        if (other->kind == piece->kind && colours_of(other, target) == colours_of(piece, state))
            place_set_add_piece(puzzle, &home, other->places[0]);
    }
    return home;
}

PlanMarks rule_marks(const Teacher *teacher, const Step *step, const Rule *rule, const State *state,
                     const State *target)
{
    const Puzzle *puzzle = teacher->puzzle;
    PlanMarks marks = {.piece = pattern_pieces(teacher, rule->pieces)};
    if (!rule->subject) {
        marks.goal = piece_home(puzzle, state, target, pattern_sticker(teacher, rule->pieces));
        return marks;
    }
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (state->stickers[place] != target->stickers[place] && step->settles(puzzle, place))
            place_set_add(&marks.goal, place);
    return marks;
}

static bool undoes(const Puzzle *puzzle, Move move, const Move *before)
{
    return before && move_equal(puzzle, move, move_inverse(*before));
}

static int fit_cost(const Planner *planner, const RuleFit *fit)
{
    const Puzzle *puzzle = planner->puzzle;
    const Rule *rule = fit->rule;
    Alg moves = sequence_moves(puzzle, rule);
    int cost = TURN_COST * (int)moves.count * max_int(rule->times, 1);
    bool has_turned = planner->previous;
    Move last = planner->previous_turn;
    for (int i = 0; i < fit->setup_count; i++) {
        Move move = fit->setup[i];
        if (move_is_rotation(puzzle, move)) {
            cost += ROTATION_COST;
            if (has_turned)
                last = move_as_held(puzzle, holding_after(puzzle, 0, move), last);
        } else {
            cost += TURN_COST;
            last = move;
            has_turned = true;
        }
    }
    if (has_turned && moves.count > 0 && undoes(puzzle, moves.moves[0], &last))
        cost += UNDOING_COST;
    alg_free(&moves);
    return cost;
}

static PlanEntry *begin_entry(Planner *planner, const char *why, const char *piece,
                              const PlanMarks *marks)
{
    PlanEntry *entry = planner_begin(planner, "%s", why);
    snprintf(entry->piece, sizeof entry->piece, "%s", piece);
    teacher_write(planner->teacher, planner->step->aim, piece, entry->aim, sizeof entry->aim);
    entry->marks = *marks;
    return entry;
}

static void add_setup(Planner *planner, const RuleFit *fit, const char *piece, PlanMarks marks)
{
    if (fit->setup_count == 0)
        return;
    /* Several pieces have no one home, so their goal is where the rule wants to see them. */
    if (fit->rule->subject)
        marks.goal = marks.piece;
    for (int i = fit->setup_count - 1; i >= 0; i--)
        plan_marks_follow(planner->puzzle, &marks, move_inverse(fit->setup[i]));
    begin_entry(planner, fit->rule->ready, piece, &marks);
    for (int i = 0; i < fit->setup_count; i++)
        planner_turn(planner, fit->setup[i]);
}

/* Whether the sequence's first move would come straight after the setup and undo it, and leaving
 * both out would not merely bring another such pair together. */
static bool has_short_cut(const Planner *planner, const RuleFit *fit, const Alg *moves)
{
    return fit->setup_count == 1 && moves->count > 1 &&
           undoes(planner->puzzle, moves->moves[0], &fit->setup[0]) &&
           !undoes(planner->puzzle, moves->moves[1], planner->previous);
}

static void play_marked(Planner *planner, const Alg *moves, PlanMarks *marks)
{
    planner_play(planner, moves);
    for (size_t i = 0; i < moves->count; i++)
        plan_marks_follow(planner->puzzle, marks, moves->moves[i]);
}

/* The setup and the sequence's first making, without the two moves that cancel. */
static void add_short_cut(Planner *planner, const Rule *rule, const Alg *moves, const char *piece,
                          PlanMarks *marks)
{
    plan_marks_follow(planner->puzzle, marks, moves->moves[0]);
    PlanEntry *entry = begin_entry(planner, "", piece, marks);
    snprintf(entry->why, sizeof entry->why,
             "%s, without its first move: the piece is already where that %s would put it.",
             rule->sequence->name, move_name(planner->puzzle, moves->moves[0]).text);
    play_marked(planner, &(Alg){.moves = moves->moves + 1, .count = moves->count - 1}, marks);
}

static void add_moves(Planner *planner, const RuleFit *fit, const char *piece, PlanMarks marks)
{
    const Rule *rule = fit->rule;
    Alg moves = sequence_moves(planner->puzzle, rule);
    int repeat = 1;
    if (has_short_cut(planner, fit, &moves)) {
        add_short_cut(planner, rule, &moves, piece, &marks);
        repeat++;
    } else {
        add_setup(planner, fit, piece, marks);
    }
    for (; rule->sequence && repeat <= max_int(rule->times, 1); repeat++) {
        PlanEntry *entry = begin_entry(planner, rule->then, piece, &marks);
        entry->sequence = rule->sequence->name;
        if (rule->times > 1) {
            entry->repeat = repeat;
            entry->repeat_count = rule->times;
        }
        play_marked(planner, &moves, &marks);
    }
    alg_free(&moves);
}

static void follow(Planner *planner, const RuleFit *fit)
{
    const Teacher *teacher = planner->teacher;
    const Rule *rule = fit->rule;
    State ready = planner->state;
    State target = planner->target;
    get_ready(planner->puzzle, fit, &ready, &target);

    char piece[sizeof planner->plan->entries->piece];
    if (rule->subject)
        teacher_write(teacher, rule->subject, "", piece, sizeof piece);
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
            if (cost < least) {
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
