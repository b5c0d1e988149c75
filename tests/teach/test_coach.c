#include "support/test.h"
#include "teach/coach.h"

#define BEFORE_SUNE "z2 (R U R' U R U2 R')'"

typedef struct {
    const Puzzle *puzzle;
    Teacher *teacher;
    Coach *coach;
    State state;
} Lesson;

static Lesson lesson_from(const Puzzle *puzzle, State state)
{
    Lesson lesson = {.puzzle = puzzle, .teacher = teacher_create(puzzle, WHITE), .state = state};
    lesson.coach = coach_create(lesson.teacher, &state, &(Alg){0});
    return lesson;
}

static Lesson lesson_after(const char *moves)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    return lesson_from(puzzle, test_state(puzzle, moves));
}

static void lesson_end(Lesson *lesson)
{
    coach_free(lesson->coach);
    teacher_free(lesson->teacher);
}

static void make(Lesson *lesson, Move move)
{
    state_turn(lesson->puzzle, &lesson->state, move);
    coach_move(lesson->coach, move, false);
    coach_plan(lesson->coach);
}

static void take_back(Lesson *lesson, Move move)
{
    state_turn(lesson->puzzle, &lesson->state, move_inverse(move));
    coach_move(lesson->coach, move_inverse(move), true);
    coach_plan(lesson->coach);
}

static const Hint *each_move(Lesson *lesson, const char *text, void (*act)(Lesson *, Move))
{
    Alg moves = alg_of(lesson->puzzle, text);
    for (size_t i = 0; i < moves.count; i++)
        act(lesson, moves.moves[i]);
    alg_free(&moves);
    return coach_hint(lesson->coach);
}

static void expect_sune(const Lesson *lesson, const Hint *hint, size_t index, const char *next)
{
    assert_int_equal(hint->undo_count, 0);
    assert_string_equal(hint->entry->sequence, "Sune");
    assert_int_equal(hint->index, index);
    assert_string_equal(move_name(lesson->puzzle, hint->next).text, next);
}

TEST(a_half_turn_may_be_made_as_two_quarters_either_way)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    expect_sune(&lesson, each_move(&lesson, "R U R' U R", make), 5, "U2");
    expect_sune(&lesson, each_move(&lesson, "U", make), 5, "U");
    expect_sune(&lesson, each_move(&lesson, "U", take_back), 5, "U2");
    expect_sune(&lesson, each_move(&lesson, "U'", make), 5, "U'");
    expect_sune(&lesson, each_move(&lesson, "U'", make), 6, "R'");
    assert_null(each_move(&lesson, "R'", make));
    expect_sune(&lesson, each_move(&lesson, "R' U' U'", take_back), 5, "U2");
    lesson_end(&lesson);
}

TEST(after_a_rotation_the_same_plan_is_told_as_the_puzzle_is_held)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    expect_sune(&lesson, each_move(&lesson, "R U y", make), 2, "F'");
    expect_sune(&lesson, each_move(&lesson, "F' x", make), 3, "B");
    lesson_end(&lesson);
}

TEST(within_a_sequence_a_rotation_sets_aside_the_words_that_name_sides)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    assert_contains(each_move(&lesson, "R U", make)->entry->why, "front left");
    const Hint *hint = each_move(&lesson, "y", make);
    assert_null(strstr(hint->entry->why, "front"));
    assert_contains(hint->entry->why, "turn it back with y'.");
    assert_contains(each_move(&lesson, "y'", make)->entry->why, "front left");
    lesson_end(&lesson);
}

TEST(before_a_sequence_a_rotation_gets_a_plan_for_the_new_hold)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    const Hint *hint = each_move(&lesson, "y", make);
    assert_contains(hint->entry->why, "Turn the top until it is at the front left.");
    assert_string_equal(move_name(lesson.puzzle, hint->next).text, "U'");
    expect_sune(&lesson, each_move(&lesson, "U'", make), 0, "R");
    assert_contains(each_move(&lesson, "x", make)->entry->why, "white centre is on the bottom");
    lesson_end(&lesson);
}

TEST(leaving_a_sequence_is_explained_and_undo_leads_back)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    const Hint *hint = each_move(&lesson, "R U R", make);
    assert_contains(hint->entry->why, "That was R; the sequence wanted R'.");
    assert_contains(hint->entry->why, "white cross broken");
    assert_int_equal(hint->undo_count, 1);
    hint = each_move(&lesson, "y L", make);
    assert_int_equal(hint->undo_count, 3);
    assert_string_equal(move_name(lesson.puzzle, hint->next).text, "L'");
    expect_sune(&lesson, each_move(&lesson, "L y R", take_back), 2, "R'");
    lesson_end(&lesson);
}

TEST(a_harmless_move_is_planned_from_and_a_harmful_one_is_pointed_out)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    const Hint *hint = each_move(&lesson, "U", make);
    assert_int_equal(hint->undo_count, 0);
    assert_string_equal(move_name(lesson.puzzle, hint->next).text, "U'");
    assert_contains(each_move(&lesson, "F", make)->entry->why, "That was F; the hint was U'.");
    lesson_end(&lesson);
}

TEST(the_way_back_is_dropped_when_it_is_declined_or_ignored)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    assert_int_equal(each_move(&lesson, "F", make)->undo_count, 1);
    coach_drop_plan(lesson.coach);
    coach_plan(lesson.coach);
    assert_int_equal(coach_hint(lesson.coach)->undo_count, 0);
    assert_string_equal(coach_hint(lesson.coach)->entry->step, "White cross");
    lesson_end(&lesson);

    lesson = lesson_after(BEFORE_SUNE);
    assert_int_equal(each_move(&lesson, "F L B", make)->undo_count, 3);
    assert_int_equal(each_move(&lesson, "R", make)->undo_count, 0);
    lesson_end(&lesson);
}

TEST(the_hints_are_the_plan_that_is_printed)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);

        Lesson lesson = lesson_from(puzzle, test_random_state(puzzle, &random));
        Plan plan = {0};
        assert_true(teacher_plan(lesson.teacher, &lesson.state, &plan));
        for (size_t i = 0; !state_is_solved(puzzle, &lesson.state); i++) {
            Move next = coach_hint(lesson.coach)->next;
            assert_true(move_equal(puzzle, next, plan.moves.moves[i]));
            make(&lesson, next);
        }
        assert_null(coach_hint(lesson.coach));
        plan_free(&plan);
        lesson_end(&lesson);
    }
}

static Move random_slip(const Puzzle *puzzle, Random *random)
{
    uint8_t axis = (uint8_t)random_below(random, puzzle->axis_count);
    uint8_t layer = (uint8_t)random_below(random, puzzle->layer_count);
    return random_below(random, 2) ? move_rotation(puzzle, axis, 1)
                                   : (Move){axis, layer, layer, -1};
}

TEST(a_player_who_slips_and_looks_round_still_finishes)
{
    enum { TRIALS = 70, PATIENCE = 5000, SLIPS = 12, ONE_IN = 8 };

    Random random = random_seeded(2);
    for (int trial = 0; trial < TRIALS; trial++) {
        const Puzzle *puzzle = test_puzzle((PuzzleKind)(trial % PUZZLE_KINDS));
        if (!puzzle_has_guide(puzzle->type, NULL))
            continue;
        Lesson lesson = lesson_from(puzzle, test_random_state(puzzle, &random));
        int slips = 0;
        for (int moves = 0; coach_hint(lesson.coach); moves++) {
            assert_true(moves < PATIENCE);
            bool slips_now = slips < SLIPS && random_below(&random, ONE_IN) == 0;
            Move move = slips_now ? random_slip(puzzle, &random) : coach_hint(lesson.coach)->next;
            slips += slips_now;
            make(&lesson, move);
            if (random_below(&random, ONE_IN) == 0)
                take_back(&lesson, move);
        }
        assert_true(state_is_solved(puzzle, &lesson.state));
        lesson_end(&lesson);
    }
}

TEST(the_way_back_shrinks_as_the_player_turns_back_by_hand)
{
    Lesson lesson = lesson_after(BEFORE_SUNE);
    assert_true(each_move(&lesson, "F L B", make)->by_undo);
    const Hint *hint = each_move(&lesson, "B'", make);
    assert_int_equal(hint->undo_count, 2);
    assert_false(hint->by_undo);
    expect_sune(&lesson, each_move(&lesson, "L' F'", make), 0, "R");
    lesson_end(&lesson);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_half_turn_may_be_made_as_two_quarters_either_way),
        cmocka_unit_test(after_a_rotation_the_same_plan_is_told_as_the_puzzle_is_held),
        cmocka_unit_test(within_a_sequence_a_rotation_sets_aside_the_words_that_name_sides),
        cmocka_unit_test(before_a_sequence_a_rotation_gets_a_plan_for_the_new_hold),
        cmocka_unit_test(leaving_a_sequence_is_explained_and_undo_leads_back),
        cmocka_unit_test(a_harmless_move_is_planned_from_and_a_harmful_one_is_pointed_out),
        cmocka_unit_test(the_way_back_is_dropped_when_it_is_declined_or_ignored),
        cmocka_unit_test(the_hints_are_the_plan_that_is_printed),
        cmocka_unit_test(a_player_who_slips_and_looks_round_still_finishes),
        cmocka_unit_test(the_way_back_shrinks_as_the_player_turns_back_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
