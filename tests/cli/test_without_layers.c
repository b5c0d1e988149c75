/* The commands, on the square-1 and the clock. */
#include "support/run.h"
#include "support/test.h"

static const char *const puzzles[] = {"square-1", "clock"};

TEST(a_scramble_and_the_solution_of_its_state_make_a_solved_puzzle)
{
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        const Run *done = run(
            "p=%s; cd ~; cube scramble $p -n 20 >s; cube show $p --view facelets <s | cube solve "
            "| paste -d' ' s - | cube show $p --json | grep -c '\"solved\":true'",
            puzzles[i]);
        assert_string_equal(text_string(&done->out), "20\n");
    }
}

TEST(solutions_are_counted_as_the_regulations_count)
{
    assert_string_equal(output_of("cube solve sq1 --json '(1,0)/ (3,0)/ /'"),
                        "{\"puzzle\":\"square-1\",\"solution\":\"(-3,0)/ (-1,0)\",\"length\":3}\n");
    assert_string_equal(output_of("cube solve clock --json U1+ U2+ y2 DR5- y2"),
                        "{\"puzzle\":\"clock\",\"solution\":\"U3- y2 DR5+\",\"length\":2}\n");
    assert_string_equal(output_of("cube solve a1b2c3d45e6f7g8h-"), "\n");
    assert_fails("cube solve sq1 --max 2 '(1,0)/ (3,0)'", 1, "no solution has 2 moves or fewer");
    assert_fails("cube solve clock --max 1 U1+ D1+", 1, "the shortest has 2");
}

/* The first is the middle layer alone, flipped by (6,0)/ (6,0)/ (6,0)/. */
TEST(optimal_and_max_search_further_on_the_square_1)
{
    assert_contains(output_of("cube solve --optimal --json A1B2C3D45E6F7G8H/"), "\"length\":6}");
    const char *seven_slashes =
        "cube show sq1 --view facelets '(1,0)/ (2,-1)/ (-2,1)/ (3,0)/ (-1,-1)/ (0,3)/ (1,-2)/'";
    assert_int_equal(run("%s | cube solve --max 14", seven_slashes)->status, 0);
    assert_contains(text_string(&run("%s | cube solve --optimal --json", seven_slashes)->out),
                    "\"length\":14}");
}

TEST(an_impossible_slash_is_shown_with_its_place)
{
    assert_fails("cube show sq1 '(1,0)/ (1,0)/'", 1, "this slash is impossible");
    assert_fails("cube show sq1 '(1,0)/ (1,0)/'", 1, "(1,0)/ (1,0)/\n              ^");
}

TEST(orders_are_found_or_refused)
{
    assert_string_equal(output_of("printf '/\\n(1,0)\\n(3,6)\\n' | cube order sq1"), "2\n12\n4\n");
    assert_string_equal(output_of("printf 'U1+\\nU4+ D6+\\ny2\\nALL3+ y2\\n' | cube order clock"),
                        "12\n6\n2\n8\n");
    assert_fails("cube order sq1 '/ (1,0)'", 1, "these moves have no order");
    assert_fails("cube order A1B2C3D45E6F7G8H/", 1, "this is a state");
}

TEST(what_needs_layers_says_what_can_be_done_instead)
{
    static const char *const commands[] = {
        "", "play", "learn", "enter", "train -p", "alg R -p", "solve --teach '' -p"};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        for (size_t command = 0; command < COUNT_OF(commands); command++) {
            const Run *done = run("cube %s %s", commands[command], puzzles[i]);
            assert_contains(text_string(&done->err), "only be timed, scrambled, shown and solved");
            assert_in_range(done->status, 1, 2);
        }
        assert_contains(text_string(&run("cube solve %s --all ''", puzzles[i])->err),
                        "--all is for puzzles with layers");
    }
}

TEST(every_view_is_the_diagram_also_in_a_file)
{
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        const Run *done =
            run("cd ~; for v in iso net both back; do cube show %s '' --view $v >$v && "
                "cube show %s '' --view $v -o $v.svg && cmp iso $v && "
                "cmp iso.svg $v.svg || exit 1; done; cat iso iso.svg",
                puzzles[i], puzzles[i]);
        assert_int_equal(done->status, 0);
        assert_contains(text_string(&done->out), i ? "( 12  )" : "YYyy");
        assert_contains(text_string(&done->out), "<path");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_scramble_and_the_solution_of_its_state_make_a_solved_puzzle),
        test_in_home(solutions_are_counted_as_the_regulations_count),
        test_in_home(optimal_and_max_search_further_on_the_square_1),
        test_in_home(an_impossible_slash_is_shown_with_its_place),
        test_in_home(orders_are_found_or_refused),
        test_in_home(what_needs_layers_says_what_can_be_done_instead),
        test_in_home(every_view_is_the_diagram_also_in_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
