#include "support/test.h"

#include "ui/frame/key_alias.h"

TEST(the_azerty_top_row_gives_digits)
{
    assert_int_equal(key_alias('&'), '1');
    assert_int_equal(key_alias(U'é'), '2');
    assert_int_equal(key_alias('"'), '3');
    assert_int_equal(key_alias(U'à'), '0');
}

TEST(cyrillic_letters_give_the_keys_under_them)
{
    assert_int_equal(key_alias(U'к'), 'r');
    assert_int_equal(key_alias(U'К'), 'R');
    assert_int_equal(key_alias(U'г'), 'u');
    assert_int_equal(key_alias(U'й'), 'q');
    assert_int_equal(key_alias(U'Ж'), ':');
    assert_int_equal(key_alias(U'ю'), '.');
    assert_int_equal(key_alias(KEYMOD_CTRL | U'к'), KEYMOD_CTRL | 'r');
}

TEST(other_keys_are_themselves)
{
    assert_int_equal(key_alias('r'), 'r');
    assert_int_equal(key_alias(U'ß'), U'ß');
    assert_int_equal(key_alias(KEYMOD_SHIFT | KEYCODE_TAB), KEYMOD_SHIFT | KEYCODE_TAB);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_azerty_top_row_gives_digits),
        cmocka_unit_test(cyrillic_letters_give_the_keys_under_them),
        cmocka_unit_test(other_keys_are_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
