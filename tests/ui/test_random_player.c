#include "support/player.h"
#include "support/test.h"

TEST(a_random_player_breaks_nothing)
{
    Reach reach = play_at_random(1, 6000, "speed = 1");
    assert_reached_everywhere(&reach);
    play_at_random(2, 2000, "layout = cstimer\ninspection = on\nfirst-colour = red\nmethod = cfop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_random_player_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
