#include "modes/train/drill_attempt.h"
#include "support/sets.h"
#include "support/test.h"

#define CUBE test_puzzle(PUZZLE_3X3)

enum { SHOWN = 1000 };

static DrillAttempt attempt_of(Drill *drill, const CaseGoal *goal, const char *solution)
{
    *drill = (Drill){.goal = goal, .solution = alg_of(CUBE, solution)};
    alg_add_inverse(&drill->origin, &drill->solution);
    State start = drill_state(CUBE, drill, 0);
    return drill_attempt_begin(CUBE, drill, &start, SHOWN);
}

/* Makes a move a second, from the given moment on. */
static void play(DrillAttempt *attempt, const char *moves, Milliseconds now)
{
    Alg alg = alg_of(CUBE, moves);
    for (size_t i = 0; i < alg.count; i++, now += 1000)
        drill_attempt_turn(attempt, alg.moves[i], now);
    alg_free(&alg);
}

static Milliseconds time_after_looking(const CaseGoal *goal, const char *solution,
                                       Milliseconds look)
{
    Drill drill;
    DrillAttempt attempt = attempt_of(&drill, goal, solution);
    play(&attempt, solution, SHOWN + look);
    assert_true(attempt.done);
    drill_attempt_free(&attempt);
    drill_free(&drill);
    return attempt.clock.time;
}

TEST(looking_counts_for_a_case_but_not_for_a_cross_or_a_break)
{
    assert_int_equal(time_after_looking(&test_set("f2l")->cases[0].goal, "R U R'", 1500), 3500);
    assert_int_equal(time_after_looking(&test_set("f2l")->cases[0].goal, "R U R'", 600000),
                     LONGEST_LOOK + 2000);
    assert_int_equal(time_after_looking(NULL, "F R D", 1500), 2000);
}

TEST(a_hint_finishes_a_half_turn_that_was_begun_either_way)
{
    Drill drill;
    DrillAttempt attempt = attempt_of(&drill, NULL, "F R2 D");
    play(&attempt, "F R'", SHOWN);
    Follower hint = drill_attempt_follower(&attempt);
    MoveName next = move_name(CUBE, follower_next(&hint));
    assert_int_equal(hint.index, 1);
    assert_string_equal(next.text, "R'");
    drill_attempt_free(&attempt);
    drill_free(&drill);
}

TEST(moves_are_counted_as_face_turns)
{
    Drill drill;
    DrillAttempt attempt = attempt_of(&drill, NULL, "F R2 D");
    play(&attempt, "R R y M Fw U U'", SHOWN);
    assert_int_equal(drill_attempt_face_turns(&attempt), 4);
    drill_attempt_free(&attempt);
    drill_free(&drill);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_counts_for_a_case_but_not_for_a_cross_or_a_break),
        cmocka_unit_test(a_hint_finishes_a_half_turn_that_was_begun_either_way),
        cmocka_unit_test(moves_are_counted_as_face_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
