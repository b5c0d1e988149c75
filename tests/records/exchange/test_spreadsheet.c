#include "records/exchange/spreadsheet.h"
#include "support/test.h"

TEST(a_whole_number_may_have_marks_but_no_fraction)
{
    static const char *const good[] = {"18000",   "18,000",    "18.000",   "18\u00A0000",
                                       "18000.0", "18000.000", "18,000.00"};
    static const char *const bad[] = {"", "18.07", "18,0700", "1.8E+04", "-5", "about 18000"};
    int64_t number;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(spreadsheet_number(good[i], 0, INT32_MAX, &number));
        assert_int_equal(number, 18000);
    }
    assert_true(spreadsheet_number("1,200,000", 0, INT32_MAX, &number));
    assert_int_equal(number, 1200000);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(spreadsheet_number(bad[i], 0, INT32_MAX, &number));
}

TEST(a_formula_is_guarded_wherever_a_cell_could_start)
{
    static const char *const cases[][2] = {
        {"=1+1", "'=1+1"},
        {" @x", "' @x"},
        {"a;=1+1;b", "a;'=1+1;b"},
        {"a,-1+A1|+2\n@b\t=c", "a,'-1+A1|'+2\n'@b\t'=c"},
        {"a; \"=1\"", "a;' \"=1\""},
        {"'a;'b", "''a;''b"},
        {"(1,-3) R' - 2+2=4", "(1,-3) R' - 2+2=4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        spreadsheet_guard(cases[i][0], &text);
        assert_string_equal(text_string(&text), cases[i][1]);
        spreadsheet_unguard(&text);
        assert_string_equal(text_string(&text), cases[i][0]);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_may_have_marks_but_no_fraction),
        cmocka_unit_test(a_formula_is_guarded_wherever_a_cell_could_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
