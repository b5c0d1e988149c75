/* A host behind a real sshd, which all of these tests share. */
#include "modes/daily/problem.h"
#include "os/clock.h"
#include "support/login.h"
#include "support/racing.h"
#include "support/sshd.h"
#include "support/test.h"

#define FIRST_DAY "daily --date 2026-01-01 "

static int port;

static int start(void **state)
{
    if (home_create_for_today(state) != 0)
        return -1;
    port = sshd_start();
    sshd_make_key("ann", "ed25519");
    sshd_make_key("bob", "ecdsa");
    sshd_make_key("eve", "ed25519");
    return 0;
}

static int stop(void **state)
{
    pty_stop();
    sshd_stop();
    return home_remove(state);
}

TEST(a_visitor_plays_chooses_a_name_comes_back_and_is_erased)
{
    Pty *pty = pty_start(.command = "exec " SSH_AS "ann");
    pty_wait_for(pty, "Solve it in 4 moves");
    for (int left = 4; left > 0; left--) {
        pty_type(pty, "h");
        pty_wait_for(pty, "to go");
        pty_type(pty, "\r");
        pty_wait_for_no(pty, "to go");
    }
    pty_wait_for(pty, "Solved in 4 moves");
    pty_type(pty, "imAnn\r");
    pty_wait_for(pty, "From now on you are Ann.");
    pty_type(pty, "a");
    pty_wait_for(pty, "No sound");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    assert_contains(quiet_output(run(SSH_AS "ann daily --line")), "solved in 4, streak 1");
    assert_contains(quiet_output(run(SSH_AS "bob daily --board --json")),
                    "\"name\":\"Ann\",\"record\":4,\"hints\":4,\"turns\":4,\"streak\":1,"
                    "\"on_the_day\":true,\"you\":false,\"solution\":null");

    pty = pty_start(.command = "exec " SSH_AS "ann");
    pty_wait_for(pty, "You are Ann");
    pty_type(pty, "ixj\r");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_contains(pty_screen(pty), "erased from this host");
    assert_contains(quiet_output(run(SSH_AS "bob daily --board")), "Nobody has solved it");
    assert_contains(quiet_output(run(SSH_AS "ann daily --line")), "still open, streak 0");
}

static Pty *start_race(const char *command, const char *ghost)
{
    Pty *pty = pty_start(.command = command);
    pty_wait_for(pty, "Solve it in 4 moves");
    pty_type(pty, ">");
    pty_wait_for(pty, ghost);
    pty_type(pty, " ");
    pty_wait_for(pty, ", ranked");
    return pty;
}

TEST(a_race_that_was_seen_to_finish_is_a_friends_ghost)
{
    sshd_make_key("cat", "ed25519");
    sshd_make_key("dan", "ed25519");
    Text keys = race_keys(daily_day(clock_calendar()));
    Pty *pty = start_race("exec " SSH_AS "cat", "No ghost");
    pty_type(pty, (char[]){keys.bytes[0], 0});
    pty_wait_for(pty, "0:02"); /* A faster solve would not count. */
    pty_type(pty, keys.bytes + 1);
    pty_wait_for(pty, "★");
    pty_hang_up(pty);
    text_free(&keys);

    pty = start_race("exec " SSH_AS "dan", "(ranked)");
    pty_wait_for(pty, "waits for you");
    pty_type(pty, "r");
    pty_wait_for(pty, "move 1 of");
    pty_wait_for(pty, "has finished");
    assert_contains(quiet_output(run(SSH_AS "dan daily --board")), "The race: 1 finished.");
    assert_int_equal(run(SSH_AS "dan daily --ghost ssh_config")->status, 2);
}

TEST(moves_arrive_however_ssh_quotes_them)
{
    static const char *const forms[] = {"\"U2 F2 B' B' R\"", "\"'U2 F2 B2 R'\"",
                                        "'\"U2 F2 B2 R\"'"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(quiet_output(run(SSH_AS "bob " FIRST_DAY "--play %s", forms[i])),
                            "Solved in 4 moves: the minimum!\n");
    assert_contains(quiet_output(run("echo 'U2 F2 B2 R' | " SSH_AS "bob " FIRST_DAY "--play -")),
                    "Solved");
    assert_contains(quiet_output(run(SSH_AS "bob export --format csv")), "Scramble");
}

TEST(no_command_file_or_forwarding_is_reached)
{
    static const char *const commands[] = {"eve 'touch reached'", "eve 'daily; touch reached'",
                                           "eve host --players"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run *result = run(SSH_AS "%s", commands[i]);
        assert_int_equal(result->status, 2);
        assert_contains(text_string(&result->err), "this host does not offer");
    }
    assert_int_equal(run(SSH_AS "eve -s sftp")->status, 2);
    assert_contains(text_string(&run(SSH_AS "eve -v -W 127.0.0.1:%d", port)->err),
                    "administratively prohibited");
    assert_contains(text_string(&run(SSH_AS "eve -o ExitOnForwardFailure=yes -R 0:127.0.0.1:%d "
                                            "daily --line",
                                     port)
                                     ->err),
                    "forwarding failed");
    assert_contains(text_string(&run(SSH_AS "eve -o PubkeyAuthentication=no daily")->err),
                    "Permission denied (publickey)");
}

TEST(a_visitor_cannot_pass_for_another_through_the_environment)
{
    quiet_output(run(SSH_AS "bob " FIRST_DAY "--play U2 F2 B2 R"));
    quiet_output(run("echo \"publickey $(cat ~/keys/bob.pub)\" >~/as-bob; chmod 644 ~/as-bob"));
    assert_contains(quiet_output(run(
                        SSH_AS "eve -o \"SetEnv SSH_USER_AUTH=$HOME/as-bob\" " FIRST_DAY "--line")),
                    "still open");
}

TEST(a_dropped_connection_keeps_the_moves_and_frees_the_session)
{
    Pty *pty = pty_start(.command = "exec " SSH_AS "eve");
    pty_wait_for(pty, "0 made");
    pty_type(pty, "r\034u\032"); /* With Ctrl-\ and Ctrl-Z, which do no harm. */
    pty_wait_for_output(pty, "\033[?1049l");
    pty_wait_for(pty, "2 made");
    pty_type(pty, "f");
    pty_wait_for(pty, "3 made");
    pty_stop();
    quiet_output(run("i=0; while cube host ~/host --players --json | grep -q '\"sessions\":1'; do "
                     "[ $((i += 1)) -lt 1000 ] || exit 1; sleep 0.02; done"));
    pty = pty_start(.command = "exec " SSH_AS "eve");
    pty_wait_for(pty, "3 made");
}

TEST(the_owner_can_admit_only_listed_keys)
{
    quiet_output(run("cat ~/keys/ann.pub ~/keys/bob.pub | cube host ~/host --admit-only -"));
    assert_contains(quiet_output(run(SSH_AS "bob daily --line")), "cube #");
    assert_contains(text_string(&run(SSH_AS "eve daily --line")->err), "only listed keys");
    quiet_output(run("cube host ~/host --admit-all"));
    assert_contains(quiet_output(run(SSH_AS "eve daily --line")), "cube #");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_visitor_plays_chooses_a_name_comes_back_and_is_erased),
        cmocka_unit_test(a_race_that_was_seen_to_finish_is_a_friends_ghost),
        cmocka_unit_test(moves_arrive_however_ssh_quotes_them),
        cmocka_unit_test(no_command_file_or_forwarding_is_reached),
        cmocka_unit_test(a_visitor_cannot_pass_for_another_through_the_environment),
        cmocka_unit_test(a_dropped_connection_keeps_the_moves_and_frees_the_session),
        cmocka_unit_test(the_owner_can_admit_only_listed_keys),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
