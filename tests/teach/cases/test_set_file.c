#include "support/sets.h"
#include "support/test.h"
#include "teach/cases/set_file.h"

#define CUBE test_puzzle(PUZZLE_3X3)
#define SUNE "R U R' U R U2 R'"
#define SEXY "F R U R' U' F'"

/* Each case as name/nickname/group/goal/algorithm, or the error. */
static const char *read_set(const char *text)
{
    static Text result;
    Error error;
    text_clear(&result);
    CaseSet *set = set_file_read(CUBE, "mine", text, &error);
    for (int i = 0; set && i < set->count; i++) {
        const Case *item = &set->cases[i];
        text_printf(&result, "%s/%s/%s/%s/", item->name, item->nickname, item->group,
                    item->goal.definition->name);
        alg_format(CUBE, &item->algorithm, &result);
        text_add(&result, ";");
    }
    if (!set)
        text_add(&result, error.message);
    case_set_free(set);
    return text_string(&result);
}

TEST(bare_algorithms_are_numbered_however_the_file_was_saved)
{
    static const char *const files[] = {
        SUNE "\n" SEXY,
        "\xEF\xBB\xBF" SUNE "\r\n\r\n" SEXY "\r\n",
        SUNE "\r" SEXY "\r",
        "My algorithms\n# easy ones\n  " SUNE "  \n\tF (R U R’ U’) F’\n" SUNE "\n",
        "\"" SUNE "\",,\n,,\n\"" SEXY "\",,\n",
        "Algorithm\n" SUNE "\n" SEXY "\n",
        "1. " SUNE "\n2) F [R, U] F'\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(read_set(files[i]), "1///ll/" SUNE ";2///ll/" SEXY ";");
}

/* F and Rb are names here, though they could be moves. */
TEST(names_are_found_in_each_layout)
{
    static const char *const files[] = {
        "F: " SUNE "\nRb: " SEXY "\n",
        "F = " SUNE "\nRb = F [R, U] F'\n",
        "F - " SUNE "\nRb - " SEXY "\n",
        "F," SUNE "\nRb,F [R, U] F'\n",
        "F;" SUNE ";\nRb;\"F [R, U] F'\";\n",
        "\tF\t" SUNE "\tfast, easy\n\tRb\t" SEXY "\n",
        "| Case | Alg |\n|:--|---|\n| **F** | `" SUNE "` |\n| Rb | " SEXY " |\n",
        "```text\nF: " SUNE "\nRb: " SEXY "\n```\n",
        "- F: " SUNE "\n* Rb: " SEXY "\n",
        SUNE " | F\n" SEXY " | Rb\n",
        "Last layer,,\n,,\nNotes,ALG,Case\n\"a, b\"," SUNE ",F\n,\"" SEXY "\nR U R'\",Rb\n",
        "Case name,Algorithm 1,Algorithm 2\nF," SUNE ",R U R'\nRb," SEXY ",\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(read_set(files[i]), "F///ll/" SUNE ";Rb///ll/" SEXY ";");
}

TEST(groups_and_nicknames_are_told_apart_without_a_header)
{
    assert_string_equal(read_set("27,Sune," SUNE "\n45,T," SEXY),
                        "27/Sune//ll/" SUNE ";45/T//ll/" SEXY ";");
    assert_string_equal(read_set("Easy,a," SUNE "\nEasy,b," SEXY),
                        "a//Easy/ll/" SUNE ";b//Easy/ll/" SEXY ";");
    assert_string_equal(read_set("set,no.,alg\nS,1," SUNE "\nT,1," SEXY),
                        "S 1//S/ll/" SUNE ";T 1//T/ll/" SEXY ";");
}

TEST(a_goal_holds_for_the_lines_below_it_and_rotations_are_filled_in)
{
    assert_string_equal(read_set("R U R'\nGoal: OLL,,\n" SEXY "\ngoal: f2l\nL' U' L\n"),
                        "1///solved/R U R';2///oll/" SEXY ";3///f2l/y L' U' L;");
    assert_string_equal(read_set("x R' U R' D2 R U' R' D2 R2"),
                        "1///ll/x R' U R' D2 R U' R' D2 R2 x';");
}

TEST(a_mistake_names_its_line)
{
    static const char *const files[][2] = {
        {SUNE "\n\n# next\nR U Q' U'\n", "line 4: Q"},
        {"R U Q' U'\n" SUNE, "line 1: Q"},
        {"Sune " SUNE, "line 1: 'Sune' is no move; put a colon after a name"},
        {"name,alg\nF," SUNE "\nE,\n", "line 3: the algorithm has no moves"},
        {"goal: oll\n" SUNE "\nR U R'\n", "line 3: the algorithm disturbs the first two layers"},
        {"\ngoal: zbll\n" SUNE, "line 2: the 3x3 has no goal 'zbll'; it has f2l, "},
        {"a: " SUNE "\nA: " SEXY, "line 2: the case on line 1 is called 'A' too"},
        {SUNE "\nR R'\n", "line 2: the algorithm changes nothing"},
        {"(R U)999999", "line 1: an algorithm has at most 100 moves"},
        {"a," SUNE "\n\"b," SEXY "\n", "line 2: a quotation mark is never closed"},
        {"title: Empty\n\n", "it has no case"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_contains(read_set(files[i][0]), files[i][1]);
}

TEST(names_cannot_steer_a_terminal_and_a_set_has_a_limit)
{
    assert_string_equal(read_set("a\x1b]0\xFF," SUNE), "a?]0?///ll/" SUNE ";");
    Text many = {0};
    for (int i = 0; i < MAX_CASES; i++)
        text_printf(&many, "n%d," SUNE "\n", i);
    assert_contains(read_set(text_string(&many)), "n999/");
    text_add(&many, "more," SUNE "\n");
    assert_string_equal(read_set(text_string(&many)), "a set has at most 1000 cases");
    text_free(&many);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bare_algorithms_are_numbered_however_the_file_was_saved),
        cmocka_unit_test(names_are_found_in_each_layout),
        cmocka_unit_test(groups_and_nicknames_are_told_apart_without_a_header),
        cmocka_unit_test(a_goal_holds_for_the_lines_below_it_and_rotations_are_filled_in),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(names_cannot_steer_a_terminal_and_a_set_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
