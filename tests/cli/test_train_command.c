#include "modes/train/drill.h"
#include "puzzles/cube/cfop/cfop.h"
#include "support/run.h"
#include "support/test.h"
#include "teach/teacher.h"

static void apply_member(const Puzzle *puzzle, const json_t *object, const char *name, State *state)
{
    test_apply(puzzle, json_string_value(json_object_get(object, name)), state);
}

TEST(a_pipe_gets_each_chosen_case_once_and_a_seed_repeats_it)
{
    assert_string_equal(text_string(&run("cube train pll | sort -u | wc -l | tr -d ' '")->out),
                        "21\n");
    assert_string_equal(
        text_string(
            &run("cube train oll --cases 21-27 --json | cut -d, -f1 | sort -u | wc -l | tr -d ' '")
                 ->out),
        "7\n");
    assert_int_equal(
        run("test \"$(cube train f2l --seed 7)\" = \"$(cube train f2l --seed 7)\"")->status, 0);
    assert_contains(text_string(&run("cube train oll --list")->out), "Sune");
    assert_contains(text_string(&run("cube train")->out), "middle-layer");
}

TEST(a_printed_cross_is_solved_by_its_solution)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    json_t *drill = json_of(run("cube train cross --moves 7 -n 1 --json"));
    assert_string_equal(json_string_value(json_object_get(drill, "title")), "Cross in 7 moves");
    State state = test_state(cube, "z2");
    apply_member(cube, drill, "setup", &state);
    assert_int_equal(cfop_stage(cube, &state, WHITE), CFOP_NOTHING);
    apply_member(cube, drill, "solution", &state);
    assert_true(cfop_stage(cube, &state, WHITE) >= CFOP_CROSS);
    json_decref(drill);
}

TEST(a_step_s_setup_leaves_that_step_to_do)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(cube, WHITE);
    json_t *drill = json_of(run("cube train middle-layer -n 1 --json"));
    assert_contains(json_string_value(json_object_get(drill, "hold")), "yellow on top");
    State state = test_state(cube, "z2");
    apply_member(cube, drill, "setup", &state);
    assert_int_equal(teacher_steps_done(teacher, &state), 2);
    apply_member(cube, drill, "solution", &state);
    assert_true(teacher_steps_done(teacher, &state) >= 3);
    json_decref(drill);
    teacher_free(teacher);
}

TEST(wrong_command_lines_say_what_is_wrong)
{
    const char *mistakes[][2] = {
        {"train crosss", "did you mean 'cross'"}, {"train 8", "from 1 to 7"},
        {"train cross --moves 9", "8"},           {"train pll --moves 3", "--moves is for cross"},
        {"train pll --cases T,Q", "no case 'Q'"}, {"train oll -p 2x2", "3x3 only"},
        {"replay worst", "best or last"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const Run *result = run("cube %s", mistakes[i][0]);
        assert_int_equal(result->status, 2);
        assert_contains(text_string(&result->err), mistakes[i][1]);
    }
}

TEST(an_imported_solve_with_moves_is_replayed_on_a_pipe)
{
    assert_int_equal(run("cube replay")->status, 1);
    home_write("old.txt", "{\"session1\":[[[0,1500],\"R U2 F'\",\"\",1700000000,[\"F@0 U@700 U@800 "
                          "R'@1500\",\"333\"]]]}");
    assert_int_equal(run("cube import %s", home_path("old.txt"))->status, 0);
    const char *report = text_string(&run("cube replay best")->out);
    assert_contains(report, "4, 2.67 a second");
    assert_contains(report, "puzzle=3x3x3&setup-alg=R+U2+F%27&alg=F+U+U+R%27\n");
    json_t *replay = json_of(run("cube replay 1 --json"));
    assert_int_equal(json_array_size(json_object_get(replay, "steps")), 7);
    json_decref(replay);
    assert_int_equal(run("cube replay 2")->status, 1);
}

TEST(damaged_choices_are_reported_once)
{
    home_write(".local/state/cube/choices.tsv", "rubbish\n");
    assert_contains(text_string(&run("cube train")->err), "choices.tsv.old");
    assert_int_equal(run("cube train")->err.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_pipe_gets_each_chosen_case_once_and_a_seed_repeats_it),
        test_in_home(a_printed_cross_is_solved_by_its_solution),
        test_in_home(a_step_s_setup_leaves_that_step_to_do),
        test_in_home(wrong_command_lines_say_what_is_wrong),
        test_in_home(an_imported_solve_with_moves_is_replayed_on_a_pipe),
        test_in_home(damaged_choices_are_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
