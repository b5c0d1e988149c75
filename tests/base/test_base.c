#include "base/date.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "support/test.h"

#include <time.h>

/* The sequence is the one that SplitMix64's author publishes for this seed. */
TEST(the_generator_is_splitmix64)
{
    Random random = random_seeded(1234567);
    assert_true(random_next(&random) == 6457827717110365317U);
    assert_true(random_next(&random) == 3203168211198807973U);
}

TEST(dates_agree_with_the_c_library)
{
    for (Day day = -30000; day < 60000; day++) {
        time_t seconds = (time_t)day * 86400;
        struct tm parts;
        gmtime_r(&seconds, &parts);
        Date date = date_from_day(day);
        assert_int_equal(date.year * 10000 + date.month * 100 + date.day,
                         (parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday);
        assert_int_equal(day_of_week(day), (parts.tm_wday + 6) % 7);
        assert_int_equal(day_from_date(date), day);
    }
}

TEST(a_date_is_read_year_first_or_refused)
{
    static const char *const good[] = {"2026-03-04", "2026/3/4", "2026.03.04", "20260304"};
    static const char *const bad[] = {"03/04/2026", "2026-02-29", "2026-13-01",
                                      "2026",       "202634",     ""};
    Day day;
    Error error;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(day_parse(good[i], &day, &error));
        assert_string_equal(day_name(day).text, "2026-03-04");
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(day_parse(bad[i], &day, &error));
}

TEST(users_text_cannot_steer_a_terminal)
{
    Text text = {0};
    text_add_safe(&text, "a\x1b[2J\xc2\x9b\x9b\n큐브");
    assert_string_equal(text_string(&text), "a?[2J???큐브");
    assert_int_equal(utf8_width("큐브 é"), 6);
    text_free(&text);
}

TEST(paragraphs_wrap_at_spaces)
{
    Text text = {0};
    text_add_wrapped(&text, "one two three\n\nunbreakable", 2, 9);
    assert_string_equal(text_string(&text), "  one two\n  three\n\n  unbreak\n  able\n");
    text_free(&text);
}

TEST(a_near_word_is_suggested_and_a_far_one_is_not)
{
    Suggestion near = {.typed = "sovle"}, far = {.typed = "banana"};
    suggestion_offer(&near, "show");
    suggestion_offer(&near, "solve");
    suggestion_offer(&far, "solve");
    assert_string_equal(near.best, "solve");
    assert_null(far.best);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(a_date_is_read_year_first_or_refused),
        cmocka_unit_test(users_text_cannot_steer_a_terminal),
        cmocka_unit_test(paragraphs_wrap_at_spaces),
        cmocka_unit_test(a_near_word_is_suggested_and_a_far_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
