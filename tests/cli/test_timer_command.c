#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

TEST(a_typed_time_is_kept_in_its_group_though_the_player_quits_at_once)
{
    Pty *pty = pty_start(.arguments = "timer 2x2 --group evenings");
    pty_wait_for(pty, "evenings");
    pty_type(pty, "e456\r2q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    const char *records = text_string(&run("cube records -p 2x2 --group evenings --json")->out);
    assert_contains(records, "\"best\":6560");
}

TEST(a_held_space_starts_a_solve_that_any_key_stops)
{
    Pty *pty = pty_start(.arguments = "timer");
    pty_wait_for(pty, "No solves yet");
    pty_type(pty, "      ");
    pty_wait_for(pty, "Let go");
    pty_wait_for(pty, "Any key stops");
    pty_type(pty, "jk x");
    pty_wait_for(pty, "New best single");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    assert_contains(text_string(&run("cube records --json")->out), "\"solves\":1,");
}

TEST(releases_are_asked_for_only_while_one_is_awaited)
{
    Pty *pty = pty_start(.arguments = "timer");
    pty_wait_for(pty, "No solves yet");
    assert_null(strstr(text_string(&pty->output), "\033[>2u"));
    pty_type(pty, " ");
    pty_wait_for_output(pty, "\033[>2u");
    pty_wait_for_output(pty, "\033[?u");
    pty_type(pty, "\033[?2u");
    pty_wait_for(pty, "Let go");
    pty_type(pty, "\033[32;1:3u\033[27u");
    pty_wait_for(pty, "single       DNF");
    assert_contains(text_string(&pty->output), "\033[<u");
}

TEST(control_c_while_a_release_is_awaited_restores_the_keyboard)
{
    Pty *pty = pty_start(.arguments = "timer");
    pty_wait_for(pty, "No solves yet");
    pty_type(pty, " ");
    pty_wait_for_output(pty, "\033[>2u");
    pty_type(pty, "\033[99;5u");
    pty_wait_for_exit(pty);
    assert_contains(text_string(&pty->output), "\033[<u");
    assert_true(pty_is_restored(pty));
}

TEST(a_name_that_no_group_may_have_is_refused)
{
    static const char *const commands[] = {"cube timer", "echo 12.34 | cube import -"};
    static const struct {
        const char *name, *why;
    } names[] = {{"game", "kept for solves in the game"},
                 {"a\033[2Jb", "control characters"},
                 {"  ", "needs a name"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            const Run *refused = run("%s --group '%s'", commands[i], names[j].name);
            assert_int_equal(refused->status, 2);
            assert_contains(text_string(&refused->err), names[j].why);
        }
    }
    assert_contains(text_string(&run("cube groups")->out), "No groups yet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_typed_time_is_kept_in_its_group_though_the_player_quits_at_once),
        test_in_home(a_held_space_starts_a_solve_that_any_key_stops),
        test_in_home(releases_are_asked_for_only_while_one_is_awaited),
        test_in_home(control_c_while_a_release_is_awaited_restores_the_keyboard),
        test_in_home(a_name_that_no_group_may_have_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
