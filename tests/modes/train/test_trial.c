#include "modes/train/trial.h"
#include "support/test.h"

#define CUBE test_puzzle(PUZZLE_3X3)

enum { SHOWN = 1000 };

static Trial trial_of(Drill *drill, CfopStage goal, const char *solution)
{
    *drill = (Drill){.goal = goal, .solution = alg_of(CUBE, solution)};
    alg_add_inverse(&drill->origin, &drill->solution);
    State start = drill_state(CUBE, drill, 0);
    return trial_begin(CUBE, drill, &start, SHOWN);
}

/* Makes a move a second, from the given moment on. */
static void play(Trial *trial, const char *moves, Milliseconds now)
{
    Alg alg = alg_of(CUBE, moves);
    for (size_t i = 0; i < alg.count; i++, now += 1000)
        trial_turn(trial, alg.moves[i], now);
    alg_free(&alg);
}

static Milliseconds time_after_looking(CfopStage goal, const char *solution, Milliseconds look)
{
    Drill drill;
    Trial trial = trial_of(&drill, goal, solution);
    play(&trial, solution, SHOWN + look);
    assert_true(trial.done);
    trial_free(&trial);
    drill_free(&drill);
    return trial.clock.time;
}

TEST(looking_counts_for_a_case_but_not_for_a_cross_or_a_break)
{
    assert_int_equal(time_after_looking(CFOP_LAST_PAIR, "R U R'", 1500), 3500);
    assert_int_equal(time_after_looking(CFOP_LAST_PAIR, "R U R'", 600000), LONGEST_LOOK + 2000);
    assert_int_equal(time_after_looking(CFOP_CROSS, "F R D", 1500), 2000);
}

TEST(a_hint_finishes_a_half_turn_that_was_begun_either_way)
{
    Drill drill;
    Trial trial = trial_of(&drill, CFOP_CROSS, "F R2 D");
    play(&trial, "F R'", SHOWN);
    Follower hint = trial_follower(&trial);
    MoveName next = move_name(CUBE, trial_next_move(&trial));
    assert_int_equal(hint.index, 1);
    assert_string_equal(next.text, "R'");
    trial_free(&trial);
    drill_free(&drill);
}

TEST(moves_are_counted_as_face_turns)
{
    Drill drill;
    Trial trial = trial_of(&drill, CFOP_CROSS, "F R2 D");
    play(&trial, "R R y M Fw U U'", SHOWN);
    assert_int_equal(trial_face_turns(&trial), 4);
    trial_free(&trial);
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
