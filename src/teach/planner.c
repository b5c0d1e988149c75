/* Runs a method's steps, whatever the puzzle. */
#include "notation/notation.h"
#include "teach/core.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_PLANNED_PIECES = 2000, /* Far more than the largest cube needs. */
    SCRAMBLE_TURNS_A_LAYER = 25,
};

PlanEntry *planner_begin(Planner *planner, const char *why, ...)
{
    PlanEntry *entry = plan_add_entry(planner->plan);
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(entry->why, sizeof entry->why, why, arguments);
    va_end(arguments);
    teacher_write(planner->teacher, entry->why, "", entry->why, sizeof entry->why);
    return entry;
}

PlanEntry *planner_begin_about(Planner *planner, const char *why, const char *piece,
                               const PlanMarks *marks)
{
    PlanEntry *entry = planner_begin(planner, "%s", why);
    snprintf(entry->piece, sizeof entry->piece, "%s", piece);
    teacher_write(planner->teacher, planner->step->aim, piece, entry->aim, sizeof entry->aim);
    entry->marks = *marks;
    return entry;
}

void planner_mention_undoing(const Planner *planner, PlanEntry *entry, Move first)
{
    if (!move_equal(planner->puzzle, first, move_inverse(planner->previous)))
        return;
    size_t length = strlen(entry->why);
    snprintf(entry->why + length, sizeof entry->why - length, " Undoing your %s is no mistake.",
             move_name(planner->puzzle, move_inverse(first)).text);
}

static void remember_turn(Planner *planner, Move move)
{
    const Puzzle *puzzle = planner->puzzle;
    planner->previous =
        move_is_rotation(puzzle, move)
            ? move_as_held(puzzle, holding_after(puzzle, 0, move), planner->previous)
            : move;
}

void planner_turn(Planner *planner, Move move)
{
    plan_add_move(planner->plan, move);
    state_turn(planner->puzzle, &planner->state, move);
    if (move_is_rotation(planner->puzzle, move))
        state_turn(planner->puzzle, &planner->target, move);
    remember_turn(planner, move);
}

void planner_play(Planner *planner, const Alg *moves)
{
    for (size_t i = 0; i < moves->count; i++)
        planner_turn(planner, moves->moves[i]);
}

void planner_play_marked(Planner *planner, const Alg *moves, PlanMarks *marks)
{
    planner_play(planner, moves);
    for (size_t i = 0; i < moves->count; i++)
        plan_marks_follow(planner->puzzle, marks, moves->moves[i]);
}

/* The stickers that show which side is the first colour's. */
static PlaceSet first_side(const Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    PlaceSet side = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        bool tells = puzzle_piece_at(puzzle, place)->anchored ||
                     planner->target.stickers[place] == planner->teacher->first_face;
        if (tells && planner->state.stickers[place] == planner->teacher->first_face)
            place_set_add(&side, place);
    }
    return side;
}

/* A scrambled puzzle has no side of one colour, so the hold is told by a piece. */
static const char *first_piece(const Puzzle *puzzle)
{
    for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count; piece++)
        if (piece->kind == PIECE_CENTRE)
            return piece->place_count > 1 ? "{white} centres" : "{white} centre";
    return "first {white} corner";
}

void planner_hold(Planner *planner)
{
    const Teacher *teacher = planner->teacher;
    int holding = teacher_holding_for(teacher, planner->step, &planner->target);
    const Holding *way = &planner->puzzle->holdings[holding];
    if (way->rotation_count == 0)
        return;
    PlanEntry *entry = planner_begin(
        planner, "%s",
        planner->step->first_on_top ? "Turn the whole puzzle so that the {white} centre is on top."
                                    : teacher->method->holding);
    teacher_write(teacher, first_piece(planner->puzzle), "", entry->piece, sizeof entry->piece);
    snprintf(entry->aim, sizeof entry->aim, "Put the %s on the %s.", entry->piece,
             planner->step->first_on_top ? "top" : "bottom");
    entry->marks.piece = first_side(planner);
    for (int i = 0; i < way->rotation_count; i++)
        planner_turn(planner, way->rotations[i]);
}

static void planner_start(Planner *planner, const Teacher *teacher, const Step *step,
                          const State *state, Plan *plan)
{
    *planner = (Planner){.teacher = teacher, .puzzle = teacher->puzzle, .step = step, .plan = plan};
    planner->state = *state;
    planner->target = teacher_target(teacher, state);
    size_t last_turn = plan->moves.count;
    while (last_turn > 0 && move_is_rotation(teacher->puzzle, plan->moves.moves[--last_turn])) {
    }
    for (size_t i = last_turn; i < plan->moves.count; i++)
        remember_turn(planner, plan->moves.moves[i]);
}

/* Tells the core's planner the big puzzle's last turn, if that was of an outer layer. */
static void inherit_previous(Planner *core, const Planner *big)
{
    Move move = big->previous;
    if (move.first != move.last)
        return;
    if (move.first == big->puzzle->layer_count - 1)
        move.first = move.last = (uint8_t)(core->puzzle->layer_count - 1);
    else if (move.first != 0)
        return;
    core->previous = move;
}

static void plan_on_core(Planner *planner)
{
    const Teacher *teacher = planner->teacher;
    State state = core_state(teacher, &planner->state);
    Plan plan = {0};
    Planner core;
    planner_start(&core, teacher->core, planner->step, &state, &plan);
    inherit_previous(&core, planner);
    planner->step->plan_next(&core);

    for (size_t i = 0; i < plan.count; i++) {
        PlanEntry *entry = plan_add_entry(planner->plan);
        *entry = plan.entries[i];
        entry->first_move = planner->plan->moves.count;
        entry->move_count = 0;
        entry->marks = core_lift_marks(teacher, &entry->marks);
        Alg moves = plan_entry_moves(&plan, &plan.entries[i]);
        for (size_t move = 0; move < moves.count; move++)
            planner_turn(planner, core_lift_move(teacher, moves.moves[move]));
    }
    plan_free(&plan);
}

static bool plan_in_step(const Teacher *teacher, int index, State *state, Plan *plan)
{
    const Step *step = teacher->method->steps[index];
    size_t first_entry = plan->count;
    size_t first_move = plan->moves.count;
    Planner planner;
    planner_start(&planner, teacher, step, state, plan);
    if (teacher_for_step(teacher, step) == teacher)
        step->plan_next(&planner);
    else
        plan_on_core(&planner);

    StepName name = teacher_step_name(teacher, index);
    for (size_t i = first_entry; i < plan->count; i++) {
        PlanEntry *entry = &plan->entries[i];
        memcpy(entry->step, name.text, sizeof entry->step);
        entry->step_number = index + 1;
        entry->step_count = teacher->method->step_count;
    }
    *state = planner.state;
    return plan->moves.count > first_move;
}

bool teacher_plan_next(const Teacher *teacher, State *state, Plan *plan)
{
    int done = teacher_steps_done(teacher, state);
    return done < teacher->method->step_count && plan_in_step(teacher, done, state, plan);
}

/* Plans until `step_count` steps are complete, and gives how many then are. */
static int plan_steps(const Teacher *teacher, int step_count, State *state, Plan *plan)
{
    int done = teacher_steps_done(teacher, state);
    for (int pieces = 0; pieces < MAX_PLANNED_PIECES && done < step_count; pieces++) {
        if (!plan_in_step(teacher, done, state, plan))
            break;
        done = teacher_steps_done(teacher, state);
    }
    return done;
}

bool teacher_plan(const Teacher *teacher, const State *state, Plan *plan)
{
    State end = *state;
    plan_steps(teacher, teacher->method->step_count, &end, plan);
    return state_is_solved(teacher->puzzle, &end);
}

static void add_random_turns(const Puzzle *puzzle, Random *random, Alg *moves)
{
    int count = SCRAMBLE_TURNS_A_LAYER * puzzle->layer_count;
    for (int i = 0; i < count; i++) {
        uint8_t axis = (uint8_t)random_below(random, puzzle->axis_count);
        uint8_t layer = (uint8_t)random_below(random, puzzle->layer_count);
        int steps = 1 + (int)random_below(random, puzzle->step_count - 1);
        alg_add(moves, move_with_amount(puzzle, (Move){axis, layer, layer, 1}, steps));
    }
}

State teacher_position(const Teacher *teacher, int step, Random *random, Alg *setup)
{
    const Puzzle *puzzle = teacher->puzzle;
    Alg scramble = {0};
    Plan plan = {0};
    State state;
    do {
        alg_free(&scramble);
        plan_free(&plan);
        add_random_turns(puzzle, random, &scramble);
        state = alg_state(puzzle, &scramble);
    } while (plan_steps(teacher, step, &state, &plan) != step);

    const Step *next = teacher->method->steps[step];
    const Teacher *reader = teacher_for_step(teacher, next);
    State read = state_for_step(teacher, next, &state);
    State target = teacher_target(reader, &read);
    int holding = teacher_holding_for(reader, next, &target);
    state_hold(puzzle, &state, holding);
    if (setup) {
        alg_add_all(setup, &scramble);
        alg_add_all(setup, &plan.moves);
        alg_add_holding(puzzle, setup, holding);
    }
    alg_free(&scramble);
    plan_free(&plan);
    return state;
}
