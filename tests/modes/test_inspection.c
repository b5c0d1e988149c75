#include "modes/timer/inspection.h"
#include "support/test.h"

TEST(penalties_begin_at_exactly_15_and_17_seconds)
{
    assert_int_equal(inspection_penalty(0), PENALTY_NONE);
    assert_int_equal(inspection_penalty(14999), PENALTY_NONE);
    assert_int_equal(inspection_penalty(15000), PENALTY_LATE_START);
    assert_int_equal(inspection_penalty(16999), PENALTY_LATE_START);
    assert_int_equal(inspection_penalty(17000), PENALTY_DNF);
}

TEST(the_countdown_ends_in_the_penalty)
{
    const struct {
        Milliseconds inspected;
        const char *shown;
    } moments[] = {{0, "15"},    {999, "15"},   {1000, "14"},
                   {14999, "1"}, {15000, "+2"}, {17000, "DNF"}};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        Countdown countdown = inspection_countdown(moments[i].inspected);
        assert_string_equal(countdown.text, moments[i].shown);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(penalties_begin_at_exactly_15_and_17_seconds),
        cmocka_unit_test(the_countdown_ends_in_the_penalty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
