#include "support/player.h"
#include "support/test.h"

TEST(a_hundred_thousand_random_events_break_nothing)
{
    Reach reach = play_at_random(3, 100000, "speed = 1");
    assert_reached_everywhere(&reach);
    play_at_random(4, 20000,
                   "layout = cstimer\nfirst-hint = piece\nfirst-colour = blue\nmethod = 2look");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_thousand_random_events_break_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
