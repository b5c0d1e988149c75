#include "support/plans.h"

#include "support/test.h"
#include "teach/step.h"

static bool is_whole_sentence(const char *text)
{
    return strlen(text) > 0 && text[strlen(text) - 1] == '.' && !strchr(text, '{');
}

static void check_entries(const Teacher *teacher, const Plan *plan)
{
    int step = 1;
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++) {
        assert_in_range(entry->step_number, step, teacher_step_count(teacher));
        step = entry->step_number;
        assert_string_equal(entry->step, teacher_step_name(teacher, step - 1).text);
        assert_true(entry->move_count > 0 && entry->piece[0]);
        assert_true(is_whole_sentence(entry->why) && is_whole_sentence(entry->aim));
        assert_memory_not_equal(&entry->marks.piece, &(PlaceSet){0}, sizeof(PlaceSet));
    }
}

static void check_nothing_is_undone_outside_a_sequence(const Puzzle *puzzle, const Plan *plan)
{
    const Move *moves = plan->moves.moves;
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++)
        for (size_t i = entry->first_move; i < entry->first_move + entry->move_count; i++)
            if (i > 0 && !entry->sequence)
                assert_false(move_equal(puzzle, moves[i], move_inverse(moves[i - 1])));
}

size_t check_plan(const Teacher *teacher, State state, const Plan *plan)
{
    const Puzzle *puzzle = teacher->puzzle;
    assert_solves(puzzle, state, &plan->moves);
    check_entries(teacher, plan);
    for (size_t move = 0; move < plan->moves.count; move++)
        assert_null(strchr(move_name(puzzle, plan->moves.moves[move]).text, '-'));
    check_nothing_is_undone_outside_a_sequence(puzzle, plan);
    return alg_turn_count(puzzle, &plan->moves);
}

void solve_scrambles(PuzzleKind kind, int count, size_t most_mean_turns)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Random random = random_seeded(kind);
    size_t turns = 0;
    for (int i = 0; i < count; i++) {
        State state = test_random_state(puzzle, &random);
        Plan plan = {0};
        assert_true(teacher_plan(teacher, &state, &plan));
        turns += check_plan(teacher, state, &plan);
        plan_free(&plan);
    }
    assert_true(turns <= most_mean_turns * count);
    teacher_free(teacher);
}

void replan_with(const Teacher *teacher, size_t every, Random *random)
{
    const Puzzle *puzzle = teacher->puzzle;
    State state = test_random_state(puzzle, random);
    Plan plan = {0};
    assert_true(teacher_plan(teacher, &state, &plan));
    for (size_t move = 0; move < plan.moves.count; move++) {
        state_turn(puzzle, &state, plan.moves.moves[move]);
        if (move % every != 0)
            continue;
        State held = state;
        state_hold(puzzle, &held, (int)random_below(random, puzzle->holding_count));
        assert_int_equal(teacher_steps_done(teacher, &held), teacher_steps_done(teacher, &state));
        Plan again = {0};
        assert_true(teacher_plan(teacher, &held, &again));
        plan_free(&again);
    }
    plan_free(&plan);
}

void replan_along_a_solve(PuzzleKind kind, Colour first, size_t every, Random *random)
{
    Teacher *teacher = teacher_create(test_puzzle(kind), first);
    replan_with(teacher, every, random);
    teacher_free(teacher);
}
