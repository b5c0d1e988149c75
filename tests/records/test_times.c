#include "records/times.h"
#include "support/test.h"

TEST(a_single_is_cut_after_its_penalty)
{
    assert_int_equal(result_of(59997, PENALTY_NONE), 59990);
    assert_int_equal(result_of(59997, PENALTY_PLUS_TWO), 61990);
    assert_int_equal(result_of(59997, PENALTY_DNF), RESULT_DNF);
    assert_int_equal(result_of(59997, PENALTY_LATE_START | PENALTY_PLUS_TWO), 63990);
    assert_int_equal(result_of(59997, PENALTY_LATE_START | PENALTY_DNF), RESULT_DNF);
}

TEST(times_are_written_as_cubers_write_them)
{
    assert_string_equal(clock_name(41209).text, "0:41.20");
    assert_string_equal(clock_name(3723450).text, "1:02:03.45");
    assert_string_equal(result_name(0).text, "0.00");
    assert_string_equal(result_name(9990).text, "9.99");
    assert_string_equal(result_name(10000).text, "10.00");
    assert_string_equal(result_name(60000).text, "1:00.00");
    assert_string_equal(result_name(RESULT_NONE).text, "-");
    assert_string_equal(solve_name(44070, PENALTY_PLUS_TWO).text, "46.07+");
    assert_string_equal(solve_name(40080, PENALTY_DNF).text, "DNF(40.08)");
    assert_string_equal(solve_name(0, PENALTY_DNF).text, "DNF");
}

TEST(times_are_read_as_they_are_typed)
{
    static const struct {
        const char *text;
        Milliseconds time;
        Penalty penalty;
    } cases[] = {
        {"12", 12000, PENALTY_NONE},          {" 12,3 ", 12300, PENALTY_NONE},
        {"1:02.33", 62330, PENALTY_NONE},     {"1:02:03.4567", 3723456, PENALTY_NONE},
        {"46.07+", 44070, PENALTY_PLUS_TWO},  {"dnf", 0, PENALTY_DNF},
        {"DNF(1:00.08)", 60080, PENALTY_DNF},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Milliseconds time;
        Penalty penalty;
        Error error;
        assert_true(time_parse(cases[i].text, &time, &penalty, &error));
        assert_int_equal(time, cases[i].time);
        assert_int_equal(penalty, cases[i].penalty);
    }
}

TEST(what_is_no_time_is_refused)
{
    static const char *const cases[] = {"",        "fast",    "-1",
                                        "1:60.00", "1.2.3",   "1.50+",
                                        "DNF(12",  "1:1:1:1", "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Milliseconds time;
        Penalty penalty;
        Error error;
        assert_false(time_parse(cases[i], &time, &penalty, &error));
        assert_contains(error.message, "is not a time");
    }
}

TEST(typed_digits_are_read_as_a_display_shows_them)
{
    const struct {
        const char *typed;
        Milliseconds time;
    } times[] = {{"1234", 12340}, {"987", 9870},   {"10233", 62330}, {"1434+", 12340},
                 {"42", 42000},   {"12.3", 12300}, {"DNF", 0}};
    Milliseconds time;
    Penalty penalty;
    Error error;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_true(typed_time_parse(times[i].typed, &time, &penalty, &error));
        assert_int_equal(time, times[i].time);
    }
    assert_false(typed_time_parse("0", &time, &penalty, &error));
    assert_false(typed_time_parse("soon", &time, &penalty, &error));
}

TEST(every_penalty_is_read_back_as_it_was_written)
{
    for (Penalty penalty = 0; penalty < 1 << PENALTY_BITS; penalty++) {
        Text words = {0};
        Penalty read;
        penalty_format(penalty, &words);
        assert_true(penalty_parse(text_string(&words), &read));
        assert_int_equal(read, penalty);
        text_free(&words);
    }
    Milliseconds time;
    Penalty penalty;
    assert_true(time_parse("16.34++", &time, &penalty, &(Error){0}));
    assert_int_equal(time, 12340);
    assert_string_equal(penalty_name(penalty), "+4");
    assert_false(penalty_parse("+3", &penalty));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_single_is_cut_after_its_penalty),
        cmocka_unit_test(times_are_written_as_cubers_write_them),
        cmocka_unit_test(times_are_read_as_they_are_typed),
        cmocka_unit_test(what_is_no_time_is_refused),
        cmocka_unit_test(typed_digits_are_read_as_a_display_shows_them),
        cmocka_unit_test(every_penalty_is_read_back_as_it_was_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
