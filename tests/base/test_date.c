#include "base/date.h"
#include "support/test.h"

/* The moments are those that `date -d` gives. */
TEST(timestamps_are_read_as_programs_and_spreadsheets_write_them)
{
    static const struct {
        const char *text;
        DateOrder order;
        bool zoned;
        Milliseconds moment;
    } cases[] = {
        {"2023-11-14T22:13:20.125Z", YEAR_FIRST, true, 1700000000125},
        {"2023-11-15T07:13:20+09:00", YEAR_FIRST, true, 1700000000000},
        {"2023-11-14T18:43:20-0330", YEAR_FIRST, true, 1700000000000},
        {"2023-11-14 22:13:20 +0000", YEAR_FIRST, true, 1700000000000},
        {"2023-11-14 22:13:20 UTC", YEAR_FIRST, true, 1700000000000},
        {"2023-11-15 00:13:20 GMT+2", YEAR_FIRST, true, 1700000000000},
        {"2023/11/14 22:13", DAY_FIRST, false, 1699999980000},
        {"2024-02-29", MONTH_FIRST, false, 1709164800000},
        {"2024-01-25 12:04 AM", YEAR_FIRST, false, 1706141040000},
        {"25/01/2024 15:04:00", DAY_FIRST, false, 1706195040000},
        {"1/25/2024, 3:04 PM", MONTH_FIRST, false, 1706195040000},
        {"25.01.2024 15:04", MONTH_FIRST, false, 1706195040000},
        {"25-Jan-2024 15:04:00", MONTH_FIRST, false, 1706195040000},
        {"January 25, 2024, 3:04:00 pm", DAY_FIRST, false, 1706195040000},
        {"02/01/2024", DAY_FIRST, false, 1704153600000},
        {"02/01/2024", MONTH_FIRST, false, 1706745600000},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Milliseconds moment;
        bool zoned;
        assert_true(timestamp_parse(cases[i].text, cases[i].order, &moment, &zoned));
        assert_int_equal(moment, cases[i].moment);
        assert_int_equal(zoned, cases[i].zoned);
    }
    assert_string_equal(timestamp_name(cases[0].moment).text, cases[0].text);
    assert_string_equal(timestamp_brief(cases[0].moment).text, "2023-11-14 22:13");
}

TEST(what_the_calendar_or_the_clock_lacks_is_refused)
{
    static const char *const bad[] = {
        "2023-02-29", "30.02.2024",       "25/01/24",           "01/25/2024",          "1969-12-31",
        "Ja 5, 2024", "2024-01-02 24:00", "2024-01-02 10:00 x", "2024-01-02 13:00 PM", ""};
    Milliseconds moment;
    bool zoned;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(timestamp_parse(bad[i], DAY_FIRST, &moment, &zoned));
    assert_false(timestamp_parse("01/02/2024", YEAR_FIRST, &moment, &zoned));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timestamps_are_read_as_programs_and_spreadsheets_write_them),
        cmocka_unit_test(what_the_calendar_or_the_clock_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
