/* The first hint for a player whom no coach has been watching. */
#include "support/test.h"
#include "teach/coach.h"
#include "teach/rule.h"

#define BEFORE_SUNE "z2 (R U R' U R U2 R')'"

typedef struct {
    char why[sizeof((PlanEntry){0}).why];
    int step, undo_count;
    MoveName next;
} FirstHint;

static FirstHint hint_after(const char *position, const char *recent)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_state(puzzle, position);
    Alg moves = alg_of(puzzle, recent);
    alg_apply(puzzle, &moves, &state);
    Coach *coach = coach_create(teacher, &state, &moves);
    const Hint *hint = coach_hint(coach);
    FirstHint first = {"", hint->entry->step_number, hint->undo_count,
                       move_name(puzzle, hint->next)};
    memcpy(first.why, hint->entry->why, sizeof first.why);
    coach_free(coach);
    alg_free(&moves);
    teacher_free(teacher);
    return first;
}

TEST(a_slip_is_named_with_what_it_broke)
{
    FirstHint hint = hint_after(BEFORE_SUNE, "U U' F");
    assert_string_equal(hint.why,
                        "That was F. It leaves the white cross broken. Undo it to carry on.");
    assert_int_equal(hint.step, 5);
    assert_int_equal(hint.undo_count, 1);
}

TEST(half_a_sequence_gets_its_other_half)
{
    FirstHint hint = hint_after(BEFORE_SUNE, "R U R' U R U");
    assert_string_equal(hint.why,
                        "You began a sequence (Sune). Finish it to mend the white cross.");
    assert_string_equal(hint.next.text, "U");
    assert_int_equal(hint.undo_count, 0);
    assert_string_equal(hint_after(BEFORE_SUNE, "R U y").next.text, "F'");
    /* The planner would have turned the top first. */
    assert_string_equal(hint_after(BEFORE_SUNE " U", "R U R' U").next.text, "R");
}

TEST(a_sequence_made_with_one_wrong_move_is_taken_back_to_that_move)
{
    FirstHint hint = hint_after(BEFORE_SUNE, "R U R' D R U2 R'");
    assert_contains(hint.why, "The slip was D; the sequence wanted U.");
    assert_int_equal(hint.undo_count, 4);
}

TEST(nobody_is_called_back_who_has_moved_on_or_meant_it)
{
    static const char *const cases[][2] = {
        {BEFORE_SUNE, "F L B D R F2 L' B U D' L2 F' B"},                /* Too long ago. */
        {"", "U R F"},                                                  /* Mixing it by hand. */
        {"z2 (R U R' F' U2 F L U L' B' U B)'", "R U R' U R U2 R' U R"}, /* Pairs, as in CFOP. */
        {"R U F D L B R2 D' F' L2", "M U M' U2 Rw U R'"},               /* Blocks, as in Roux. */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(hint_after(cases[i][0], cases[i][1]).undo_count, 0);
}

/* Asks for a first hint, and expects the hints to have the finished steps whole again within so
 * many moves. */
static void expect_rescue(const Teacher *teacher, State state, const Alg *made, int done,
                          size_t moves)
{
    Coach *coach = coach_create(teacher, &state, made);
    for (size_t undone = 0; teacher_steps_done(teacher, &state) < done; moves--) {
        assert_true(moves > 0);
        const Hint *hint = coach_hint(coach);
        if (hint->entry->step_number <= done) {
            Text moves_made = {0};
            alg_format(teacher->puzzle, made, &moves_made);
            fail_msg("%s: step %d after %s: %s", teacher->puzzle->name, done + 1,
                     text_string(&moves_made), hint->entry->why);
        }
        Move move = hint->by_undo ? move_inverse(made->moves[made->count - ++undone]) : hint->next;
        state_turn(teacher->puzzle, &state, move);
        coach_move(coach, move, hint->by_undo);
        coach_plan(coach);
    }
    coach_free(coach);
}

static void make(const Puzzle *puzzle, Move move, State *state, Alg *made)
{
    state_turn(puzzle, state, move);
    alg_add(made, move);
}

/* Makes the moves, and after each supposes that the player stops there, or slips. */
static void falter_through(const Teacher *teacher, const Alg *moves, State *state, Alg *made,
                           Random *random)
{
    const Puzzle *puzzle = teacher->puzzle;
    int done = teacher_steps_done(teacher, state);
    for (size_t i = 0; i < moves->count; i++) {
        make(puzzle, moves->moves[i], state, made);
        expect_rescue(teacher, *state, made, done, moves->count);
        if (state_is_solved(puzzle, state))
            return;
        State slipped = *state;
        uint8_t axis = (uint8_t)random_below(random, (uint32_t)puzzle->axis_count);
        uint8_t layer = (uint8_t)random_below(random, (uint32_t)puzzle->layer_count);
        make(puzzle, (Move){axis, layer, layer, 1}, &slipped, made);
        expect_rescue(teacher, slipped, made, done, moves->count + 1);
        made->count--;
    }
}

TEST(a_reader_of_the_guide_who_takes_the_cases_in_any_order_loses_nothing)
{
    enum { SOLVES = 6 };
    static const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX, PUZZLE_SKEWB};
    Random random = random_seeded(1);
    int sequences = 0;
    for (size_t i = 0; i < SOLVES * COUNT_OF(kinds); i++) {
        const Puzzle *puzzle = test_puzzle(kinds[i % COUNT_OF(kinds)]);
        Teacher *teacher = teacher_create(puzzle, WHITE);
        for (int index = 1; index < teacher_step_count(teacher); index++) {
            const Step *step = teacher->method->steps[index];
            State state = teacher_position(teacher, index, &random, NULL);
            Alg made = {0};
            while (teacher_steps_done(teacher, &state) == index) {
                RuleFit fits[MAX_RULE_FITS];
                State target = teacher_target(teacher, &state);
                const Holding *hold =
                    &puzzle->holdings[teacher_holding_for(teacher, step, &target)];
                for (int turn = 0; turn < hold->rotation_count; turn++)
                    make(puzzle, hold->rotations[turn], &state, &made);
                target = teacher_target(teacher, &state);
                int count = rule_fits(teacher, step, &state, &target, fits);
                const RuleFit *fit = &fits[random_below(&random, (uint32_t)count)];
                if (fit->turn.amount)
                    make(puzzle, fit->turn, &state, &made);
                if (fit->rotation.amount)
                    make(puzzle, fit->rotation, &state, &made);
                Alg moves = alg_of(puzzle, fit->rule->sequence ? fit->rule->sequence->moves : "");
                for (int time = 0; time == 0 || time < fit->rule->times; time++, sequences++)
                    falter_through(teacher, &moves, &state, &made, &random);
                alg_free(&moves);
            }
            alg_free(&made);
        }
        teacher_free(teacher);
    }
    assert_true(sequences > 100);
}

TEST(a_big_cube_loses_nothing_within_any_of_its_sequences)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Random random = random_seeded(2);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    State state = test_random_state(puzzle, &random);
    Alg made = {0};
    for (State end = state; !state_is_solved(puzzle, &state);) {
        Plan piece = {0};
        assert_true(teacher_plan_next(teacher, &end, &piece));
        falter_through(teacher, &piece.moves, &state, &made, &random);
        plan_free(&piece);
    }
    alg_free(&made);
    teacher_free(teacher);
}

TEST(a_slip_is_not_taken_for_the_start_of_a_later_sequence)
{
    /* The last four moves also begin the edge cycle of the last step. */
    FirstHint hint = hint_after("z2 (U R U' R' U' F' U F)'", "U R U' R U");
    assert_contains(hint.why, "The slip was R; the sequence wanted R'.");
    assert_int_equal(hint.undo_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_is_named_with_what_it_broke),
        cmocka_unit_test(half_a_sequence_gets_its_other_half),
        cmocka_unit_test(a_sequence_made_with_one_wrong_move_is_taken_back_to_that_move),
        cmocka_unit_test(nobody_is_called_back_who_has_moved_on_or_meant_it),
        cmocka_unit_test(a_reader_of_the_guide_who_takes_the_cases_in_any_order_loses_nothing),
        cmocka_unit_test(a_big_cube_loses_nothing_within_any_of_its_sequences),
        cmocka_unit_test(a_slip_is_not_taken_for_the_start_of_a_later_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
