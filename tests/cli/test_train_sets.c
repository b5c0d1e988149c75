/* Sets and algorithms of the player's own, from the command line. */
#include "support/run.h"
#include "support/test.h"

#define OUT(...) text_string(&run(__VA_ARGS__)->out)
#define ERR(...) text_string(&run(__VA_ARGS__)->err)
#define UA "R2 U' R' U' R U R U R U' R"

TEST(a_set_comes_from_a_file_a_pipe_or_the_config_folder)
{
    home_write("a.csv", "Name,Alg\r\nSune,R U R' U R U2 R'\r\n");
    assert_string_equal(OUT("cube train ~/a.csv --list"), "a Sune R U R' U R U2 R'\n");
    assert_contains(OUT("cube train - --json <~/a.csv"), "\"case\":\"Sune\"");
    assert_contains(OUT("printf '\\377\\376R\\0 \\0U\\0' | cube train - --list"), "R U\n");
    home_write(".config/cube/sets/small.txt", "puzzle: 2x2\ntitle: Small\nR2 F2 R2\n");
    home_write(".config/cube/sets/bad.txt", "R U R'\nR Q\n");
    const Run *result = run("cube train --list");
    assert_contains(text_string(&result->out), "A set of your own (1 case, 2x2)");
    assert_contains(text_string(&result->err), "sets/bad.txt: line 2: Q is no move");
    assert_contains(OUT("cube train small --json"), "\"title\":\"Small 1\"");
    assert_contains(ERR("cube train small -p 3x3"), "small is for the 2x2 only");
    assert_contains(ERR("cube train ~/none.txt"), "none.txt");
    assert_contains(ERR("printf 'PK\\0\\0' | cube train -"), "save a spreadsheet as CSV");
    assert_contains(ERR("printf 'R U R\\222' | cube train -"), "save the file as UTF-8");
    home_write("b.csv", "sep=;\r\nName;Alg\r\nSune;R U R' U R U2 R'\r\n");
    assert_string_equal(OUT("cube train ~/b.csv --list"), "b Sune R U R' U R U2 R'\n");
}

TEST(a_setup_of_the_2x2_or_the_pyraminx_is_solved_by_its_solution)
{
    home_write("p.txt", "puzzle: pyraminx\nR' L R L'\n");
    static const char *const sets[][2] = {{"cll", "2x2"}, {"pbl", "2x2"}, {"~/p.txt", "pyra"}};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        assert_string_equal(
            OUT("cube train %s -n 10 --json | sed 's/.*\"setup\":\"//; s/\",\"solution\":\"/ /; "
                "s/\"}//' | cube solve -p %s --json | grep -c '\"length\":0'",
                sets[i][0], sets[i][1]),
            "10\n");
}

TEST(an_algorithm_is_replaced_kept_used_and_restored)
{
    char before[200];
    snprintf(before, sizeof before, "%s", OUT("cube train pll --cases Ua --seed 3"));
    assert_contains(OUT("cube train pll --algorithm \"" UA "\""), "Ua  Edges only       " UA);
    assert_string_equal(OUT("cat ~/.local/state/cube/algorithms.tsv | grep -v '^# set'"),
                        "# cube algorithms 1\npll\tUa\t" UA "\n");
    assert_contains(OUT("cube train pll --list --json"), "\"usual\":\"M2 U M U2 M' U M2\"");
    assert_contains(OUT("cube train pll --cases Ua --json"), UA);
    assert_string_equal(OUT("cube train pll --cases Ua --seed 3"), before);

    const Run *result = run("cube train pll --cases Ub --algorithm \"" UA "\"");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "solves PLL Ua, not Ub");
    assert_int_equal(run("cube train pll --restore")->status, 2);
    assert_contains(OUT("cube train pll --restore --cases U"), "M2 U M U2 M' U M2\n");
    assert_string_equal(OUT("cube train pll --list | grep -c yours"), "0\n");
}

TEST(a_file_of_algorithms_is_taken_whole_or_not_at_all)
{
    home_write("bad.txt", "Ua perm: " UA "\nT: M2 U' M2 U2 M2 U' M2\n");
    assert_contains(ERR("cube train pll --algorithms ~/bad.txt"),
                    "line 2: the algorithm solves PLL H, not T; nothing is changed");
    assert_string_equal(OUT("cube train pll --list | grep -c yours"), "0\n");
    home_write("good.txt", "Ua perm: " UA "\nM2 U' M2 U2 M2 U' M2\n");
    assert_int_equal(run("cube train pll --algorithms ~/good.txt")->status, 0);
    assert_string_equal(OUT("cube train pll --list | grep yours | cut -c5-6"), "H \nUa\n");
}

TEST(a_file_from_a_later_release_is_left_alone)
{
    home_write(".local/state/cube/algorithms.tsv", "# cube algorithms 2\nnew\n");
    assert_int_equal(run("cube train pll --algorithm \"" UA "\"")->status, 1);
    assert_string_equal(OUT("cat ~/.local/state/cube/algorithms.tsv"),
                        "# cube algorithms 2\nnew\n");
}

TEST(a_step_of_a_later_method_has_a_name_that_a_shell_takes)
{
    assert_contains(OUT("cube train both-layers -p 2x2 --method ortega -n 1 --json"), "(PBL)");
}

/* As release 1.1.0 printed them. */
TEST(a_seed_keeps_its_setups)
{
    assert_string_equal(OUT("cube train f2l --seed 7 -n 20 | tail -n 1"),
                        "L' U2 L' F2 L B2 R2 F2 D2 L2 F2 D2 B' L B' R2 F' U' F U2\n");
    assert_string_equal(OUT("cube train oll --seed 7 -n 20 | tail -n 1"),
                        "B2 R' B2 R B2 U2 B2 R' B2 L' D2 R2 B L2 U2 R2 F L' R B2\n");
    assert_string_equal(OUT("cube train pll --seed 7 -n 20 | tail -n 1"),
                        "F2 R2 D' L2 D L2 U' L2 U L2 R2 F2 U'\n");
}

TEST(the_list_of_drills_is_json_too_and_follows_the_method)
{
    const char *list = text_string(&run("cube train --method ortega --json")->out);
    assert_contains(list, "{\"set\":\"pbl\",\"puzzle\":\"2x2\",");
    assert_contains(list, "\"puzzle\":\"2x2\",\"summary\":\"Step 3 of the guide\",\"cases\":null}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(the_list_of_drills_is_json_too_and_follows_the_method),
        test_in_home(a_set_comes_from_a_file_a_pipe_or_the_config_folder),
        test_in_home(a_setup_of_the_2x2_or_the_pyraminx_is_solved_by_its_solution),
        test_in_home(an_algorithm_is_replaced_kept_used_and_restored),
        test_in_home(a_file_of_algorithms_is_taken_whole_or_not_at_all),
        test_in_home(a_file_from_a_later_release_is_left_alone),
        test_in_home(a_step_of_a_later_method_has_a_name_that_a_shell_takes),
        test_in_home(a_seed_keeps_its_setups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
