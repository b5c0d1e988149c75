#include "support/run.h"
#include "support/test.h"

#define SCRAMBLE "\"D R' U' L2 D' F2 R2 B2 U B2 L2 D' F2 R' D' B D' U F' D2\""
#define SOLUTION                                                                                   \
    "\"z2 B R' F R L D' // six moves\nL U' L' U' R' U2 R L' U L U2 R U' R' y U' R U R'\n"          \
    "U F R' F' R U R U' R' U R2 U' R U' R U R' U R2 D' U R U' R' D U'\""

static json_t *item_value(json_t *object, const char *list, size_t index, const char *key)
{
    return json_object_get(json_array_get(json_object_get(object, list), index), key);
}

TEST(a_written_solve_is_reviewed_in_text_and_json)
{
    const char *text =
        text_string(&run("cube replay --scramble " SCRAMBLE " --solution " SOLUTION)->out);
    assert_contains(text, "CFOP, white cross\n");
    assert_contains(text, "  z2 B R' F R L D' // six moves\n");
    assert_contains(text, "\nPLL Gc");
    assert_contains(text, "1 rotation");
    json_t *review =
        json_of(run("cube replay --json --scramble " SCRAMBLE " --solution " SOLUTION));
    assert_string_equal(json_string_value(json_object_get(review, "method")), "cfop");
    assert_true(json_is_null(json_object_get(review, "time")));
    assert_true(json_is_true(json_object_get(review, "solved")));
    assert_true(json_is_null(item_value(review, "steps", 0, "case")));
    assert_contains(json_string_value(item_value(review, "steps", 5, "case")), "OLL 37");
    assert_string_equal(json_string_value(item_value(review, "steps", 1, "shortest")), "L U' L'");
    assert_int_equal(json_integer_value(item_value(review, "steps", 4, "rotations")), 1);
    json_decref(review);
}

TEST(a_link_and_standard_input_give_the_same_review)
{
    char *direct = copy_string(
        text_string(&run("cube replay --scramble " SCRAMBLE " --solution " SOLUTION)->out));
    const Run *result = run("cube replay \"$(cube replay --link --scramble " SCRAMBLE
                            " --solution " SOLUTION ")\"");
    assert_string_equal(text_string(&result->out), direct);
    result = run("printf '%%s\\n' " SCRAMBLE " " SOLUTION " | cube replay --solution -");
    assert_string_equal(text_string(&result->out), direct);
    free(direct);
}

TEST(a_case_is_set_beside_the_player_s_own_algorithm)
{
    const char *review = "cube replay --solution \"R U R' U R U2 R'\"";
    assert_contains(text_string(&run("%s", review)->out), "usual algorithm, 7 turns: R U R' U");
    assert_int_equal(run("cube train oll --cases 27 --algorithm \"L U L' U L U2 L'\"")->status, 0);
    assert_contains(text_string(&run("%s", review)->out), "your algorithm, 8 turns: U2 L U L' U");
}

TEST(moves_that_do_not_solve_are_said_not_to)
{
    assert_contains(text_string(&run("cube replay --scramble 'R U' --solution F")->out),
                    "These moves do not solve the scramble.");
}

TEST(mistakes_are_named)
{
    const struct {
        const char *line, *message;
        int status;
    } mistakes[] = {{"--scramble R", "needs a --solution", 2},
                    {"3 --solution R", "only one of", 2},
                    {"--group old", "is for --weaknesses", 2},
                    {"https://example.org/?alg=R", "a link to Twizzle", 2},
                    {"--scramble R --solution 'U // a\nF Q'", "line 2, column 3", 1},
                    {"--weaknesses", "no solves to review", 1}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const Run *result = run("cube replay %s", mistakes[i].line);
        assert_contains(text_string(&result->err), mistakes[i].message);
        assert_int_equal(result->status, mistakes[i].status);
    }
}

/* At 100 ms a move, one solve waits 2 s before its T perm, and the other wastes four turns and
 * waits 1 s in its Sune. */
TEST(weaknesses_are_ranked_by_the_time_that_they_cost)
{
    home_write(
        "old.txt",
        "{\"session1\":[[[0,4000],\"F R U' R' U R U R2 F' R U R U' R' U' R U2 R' U' R U' R'\","
        "\"\",1700000000,[\"R@0 U@100 R'@200 U@300 R@400 U2@500 R'@600 U@2700 R@2800 U@2900 "
        "R'@3000 U'@3100 R'@3200 F@3300 R2@3400 U'@3500 R'@3600 U'@3700 R@3800 U@3900 R'@4000 "
        "F'@4100\",\"333\"]],"
        "[[0,2000],\"R U2 R' U' R U' R'\",\"\",1700000100,[\"R@0 F@100 F'@200 D@300 D'@400 U@500 "
        "R'@600 U@1700 R@1800 U2@1900 R'@2000\",\"333\"]]]}");
    run("cube import ~/old.txt");
    json_t *found = json_of(run("cube replay --weaknesses --json"));
    const char *const expected[][2] = {{"PLL", "pauses"}, {"OLL", "pauses"}, {"OLL", "turns"}};
    const int costs[] = {1000, 500, 200};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(json_string_value(item_value(found, "weaknesses", i, "step")),
                            expected[i][0]);
        assert_string_equal(json_string_value(item_value(found, "weaknesses", i, "cause")),
                            expected[i][1]);
        assert_int_equal(json_integer_value(item_value(found, "weaknesses", i, "cost")), costs[i]);
    }
    const Run *drill =
        run("%s --json", json_string_value(item_value(found, "weaknesses", 0, "drill")));
    assert_contains(text_string(&drill->out), "\"case\":\"T\"");
    json_decref(found);
    assert_contains(text_string(&run("cube replay --weaknesses")->out),
                    "2. OLL: pauses, 0.50 s a solve\n   0.5 pauses a solve, most in OLL 27.\n");
    assert_int_equal(run("cube replay --weaknesses -p 2x2")->status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_written_solve_is_reviewed_in_text_and_json),
        test_in_home(a_link_and_standard_input_give_the_same_review),
        test_in_home(a_case_is_set_beside_the_player_s_own_algorithm),
        test_in_home(moves_that_do_not_solve_are_said_not_to),
        test_in_home(mistakes_are_named),
        test_in_home(weaknesses_are_ranked_by_the_time_that_they_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
