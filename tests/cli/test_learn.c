#include "support/run.h"
#include "support/test.h"

TEST(the_guide_is_printed_in_plain_ascii_within_80_columns)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Run *result = run("cube learn %s --print", puzzle_name(kind));
        assert_int_equal(result->status, 0);
        assert_contains(text_string(&result->out), "The sequences");
        int column = 0;
        for (const char *next = text_string(&result->out); *next; next++) {
            column = *next == '\n' ? 0 : column + 1;
            assert_true(column <= 80 && (*next == '\n' || (*next >= ' ' && *next <= '~')));
        }
    }
}

TEST(one_step_is_printed_with_its_picture_and_its_limit)
{
    const char *out = text_string(&run("cube learn --step 5")->out);
    assert_contains(out, "Step 5 of 7: Yellow face");
    assert_contains(out, "Sune:  R U R' U R U2 R'");
    assert_contains(out, "3 goes at most");
    assert_contains(out, "Y Y Y");
    assert_contains(out, "* marks a piece");
    assert_contains(out, "Y*");
    assert_null(strstr(out, "Step 4"));
    assert_int_equal(run("cube learn 2x2 --step 4")->status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(the_guide_is_printed_in_plain_ascii_within_80_columns),
        test_in_home(one_step_is_printed_with_its_picture_and_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
