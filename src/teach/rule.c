#include "teach/rule.h"

#include "notation/notation.h"
#include "teach/pattern.h"

#include <assert.h>

static Move move_named(const Puzzle *puzzle, const char *text)
{
    Alg alg = alg_of(puzzle, text);
    Move move = alg.moves[0];
    alg_free(&alg);
    return move;
}

bool rule_holds_first(const Puzzle *puzzle, const Rule *rule)
{
    return rule->layer && move_named(puzzle, rule->layer).axis != puzzle->upright_axis;
}

void rule_add_setup(const Puzzle *puzzle, const Rule *rule, bool turning, bool holding, Text *text)
{
    const char *turn = turning && rule->turning ? rule->turning : "";
    const char *hold = holding && rule->holding ? rule->holding : "";
    bool holds_first = rule_holds_first(puzzle, rule);
    text_printf(text, "%s%s%s", holds_first ? hold : turn, *turn && *hold ? " " : "",
                holds_first ? turn : hold);
}

/* A flat layer's turn gives the same before the rotation as after it. */
void rule_fit_get_ready(const Puzzle *puzzle, const RuleFit *fit, State *state, State *target)
{
    if (fit->rotation.amount) {
        state_turn(puzzle, state, fit->rotation);
        state_turn(puzzle, target, fit->rotation);
    }
    if (fit->turn.amount)
        state_turn(puzzle, state, fit->turn);
}

/* Adds each setup after which the rule's pattern holds, and gives the new count. */
static int add_fits(const Teacher *teacher, const Rule *rule, const State *state,
                    const State *target, RuleFit *fits, int count)
{
    const Puzzle *puzzle = teacher->puzzle;
    Move layer = rule->layer ? move_named(puzzle, rule->layer) : (Move){0};
    int sides = puzzle->axes[puzzle->upright_axis].step_count;
    for (int spins = 0; spins < (rule->holding ? sides : 1); spins++) {
        for (int turns = 0; turns < (rule->layer ? puzzle->step_count : 1); turns++) {
            RuleFit fit = {.rule = rule};
            if (turns > 0)
                fit.turn = move_with_amount(puzzle, layer, turns * layer.amount);
            if (spins > 0)
                fit.rotation = move_rotation(puzzle, puzzle->upright_axis, spins);
            State ready = *state;
            State ready_target = *target;
            rule_fit_get_ready(puzzle, &fit, &ready, &ready_target);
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

PlaceSet piece_home(const Puzzle *puzzle, const State *state, const State *target, PlaceId place)
{
    const Piece *piece = puzzle_piece_at(puzzle, place);
    PlaceSet home = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *other = &puzzle->pieces[slot];
        if (other->kind == piece->kind &&
            piece_colours(other, target) == piece_colours(piece, state))
            place_set_add_piece(puzzle, &home, other->places[0]);
    }
    return home;
}

PlanMarks rule_marks(const Teacher *teacher, const Step *step, const Rule *rule, const State *state,
                     const State *target)
{
    const Puzzle *puzzle = teacher->puzzle;
    PlanMarks marks = {.piece = pattern_pieces(teacher, rule->pieces)};
    if (!rule->pieces_name) {
        marks.goal = piece_home(puzzle, state, target, pattern_sticker(teacher, rule->pieces));
        return marks;
    }
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (state->stickers[place] != target->stickers[place] && step->settles(puzzle, place))
            place_set_add(&marks.goal, place);
    return marks;
}
