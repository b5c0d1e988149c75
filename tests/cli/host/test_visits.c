/* What a visitor gets, and what they do not. */
#include "support/login.h"
#include "support/test.h"

#include <signal.h>

#define FIRST_DAY "daily --date 2026-01-01 "

TEST(each_key_has_its_own_results_and_nothing_is_kept_elsewhere)
{
    login_solve("ann");
    assert_contains(quiet_output(login_run("ann", "daily --line")), "solved in 4, streak 1");
    assert_contains(quiet_output(login_run("ann", "daily --share")), "record 4, 0 hints");
    assert_contains(quiet_output(login_run("bob", "daily --json")), "\"solved\":false");
    assert_contains(quiet_output(login_run("bob", "")), "Today's cube #");
    assert_string_equal(quiet_output(run("ls -A ~")), "host\nlogin-ann\nlogin-bob\n");
    assert_string_equal(quiet_output(run("grep -r AAAA ~/host; find ~/host -perm /077")), "");
}

TEST(the_board_of_a_past_day_is_in_order_and_hides_solutions)
{
    login_solve_as("ann", "ann");
    login_solve_as("bob", "bob");
    login_solve_as("cat", "cat");
    quiet_output(login_run("ann", FIRST_DAY "--play U2 F2 B2 L R L'"));
    quiet_output(login_run("bob", FIRST_DAY "--play D D' U2 F2 B2 R"));
    assert_string_equal(quiet_output(login_run("cat", FIRST_DAY "--board")),
                        "The board of #1, 2026-01-01. Minimum: 4 moves.\n"
                        "  Rank  Name              Moves  Hints  Turns  Streak\n"
                        "     1  bob                   4      0      6    late\n"
                        "     2  ann                   6      0      6    late\n"
                        "You see their solutions once you have solved it.\n");
    assert_null(strstr(quiet_output(login_run("cat", FIRST_DAY "--board --json")), "U2"));
    assert_string_equal(quiet_output(login_run("cat", FIRST_DAY "--play U2 F2 B2 R --board")),
                        "Solved in 4 moves: the minimum!\n"
                        "The board of #1, 2026-01-01. Minimum: 4 moves.\n"
                        "  Rank  Name              Moves  Hints  Turns  Streak  Solution\n"
                        ">    1  cat                   4      0      4    late  U2 F2 B2 R\n"
                        "     2  bob                   4      0      6    late  U2 F2 B2 R\n"
                        "     3  ann                   6      0      6    late  U2 F2 B2 L R L'\n");
    assert_string_equal(quiet_output(login_run("cat", FIRST_DAY "--moves 5 --board --json")), "");
}

TEST(there_is_no_board_off_a_host)
{
    const Run *result = run("cube daily --board");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "on a host");
}

TEST(a_request_that_is_not_listed_is_refused_before_anything_is_made)
{
    static const char *const requests[] = {"daily --answer", "solve R", "import /etc/passwd",
                                           "daily --ghost players.tsv", "\033[2J"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const Run *result = login_run("ann", requests[i]);
        assert_int_equal(result->status, 2);
        assert_string_equal(text_string(&result->out), "");
        assert_contains(text_string(&result->err), "daily --board");
        assert_null(strchr(text_string(&result->err), '\033'));
    }
    assert_contains(quiet_output(login_run("ann", "help")), "daily --play MOVES");
    assert_string_equal(quiet_output(run("ls ~")), "login-ann\n");
}

TEST(a_login_without_a_key_is_told_why)
{
    assert_contains(text_string(&run("unset SSH_USER_AUTH; cube host ~/host")->err),
                    "ExposeAuthInfo");
    home_write("login-ann", "password\n");
    assert_contains(text_string(&login_run("ann", "")->err), "ssh-keygen");
}

/* Each of these would show: the entry cannot move the cursor, and the config has a mistake. */
TEST(the_environment_leads_to_no_file_and_no_program)
{
    home_write("entry", "xterm-256color|odd,\n\tcols#80,\n");
    home_write("config/cube/config", "mistake\n");
    home_write("bin/tmux", "#!/bin/sh\ntouch \"$(dirname \"$0\")/ran\"\n");
    quiet_output(run("tic -o ~/.terminfo ~/entry 2>/dev/null; chmod +x ~/bin/tmux"));
    static const char *const environments[] = {
        "TERMINFO=~/.terminfo TERMINFO_DIRS=~/.terminfo XDG_CONFIG_HOME=~/config "
        "XDG_STATE_HOME=~/state TMUX=1 PATH=~/bin:$PATH",
        "TERM=../x/xterm-256color"};
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        Pty *pty = pty_start(.environment = environments[i], .command = login_command("ann", ""));
        pty_wait_for(pty, "Solve it in");
        pty_type(pty, "rc");
        pty_wait_for(pty, "Copied");
        pty_type(pty, "q");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        assert_null(strstr(text_string(&pty->output), "config"));
    }
    assert_string_equal(quiet_output(run("ls ~/bin; test ! -e ~/state")), "tmux\n");
}

TEST(settings_and_solves_are_there_at_the_next_visit)
{
    Pty *pty = login_play("ann");
    pty_type(pty, "a");
    pty_type(pty, "\033[Z\033[Z\033[Z");
    pty_wait_for(pty, "Space");
    pty_type(pty, ":12.34\r");
    pty_wait_for(pty, "12.34");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty = login_play("ann");
    pty_type(pty, "a");
    pty_wait_for(pty, "Sound is off");
    assert_contains(quiet_output(login_run("ann", "export --format csv")), ",12340,");
    assert_null(strstr(quiet_output(login_run("bob", "export --format csv")), ",12340,"));
    quiet_output(run("echo damage >>\"$(echo ~/host/players/*/records.tsv)\""));
    assert_contains(text_string(&login_run("ann", "export")->err), "cube: records.tsv, line 4");
}

TEST(a_result_that_was_shown_survives_a_kill)
{
    quiet_output(login_owner("--limit sessions=1"));
    static const char *const keys[] = {"ann", "bob", "cat"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = login_play(keys[i]);
        pty_paste(pty, todays_solution(""));
        pty_wait_for(pty, "Solved in");
        kill(pty->process, SIGKILL);
        pty_wait_for_exit(pty);
    }
    assert_string_equal(
        quiet_output(run("(%s) | wc -l", login_command("dan", "daily --board --json"))), "3\n");
}

TEST(a_result_that_was_saved_but_not_posted_is_posted_at_the_next_visit)
{
    login_solve("ann");
    quiet_output(run("rm ~/host/boards/daily-*"));
    assert_contains(quiet_output(login_run("bob", "daily --board")), "Nobody");
    quiet_output(login_run("ann", "daily --line"));
    assert_contains(quiet_output(login_run("bob", "daily --board --json")), "\"record\":4");
}

TEST(many_who_arrive_and_solve_at_once_are_all_on_the_board)
{
    Text script = {0};
    for (int i = 0; i < 12; i++) {
        char key[16];
        snprintf(key, sizeof key, "key%d", i);
        text_printf(&script, "(%s) >/dev/null & ",
                    login_command(key, todays_solution("daily --play")));
    }
    quiet_output(run("%s wait", text_string(&script)));
    text_free(&script);
    assert_string_equal(quiet_output(run("(%s) | grep -o '\"name\":[^,]*' | sort -u | wc -l",
                                         login_command("key0", "daily --board --json"))),
                        "12\n");
}

TEST(erasing_leaves_no_trace_and_spares_the_others)
{
    login_solve_as("ann", "annabel");
    login_solve_as("bob", "bob");
    quiet_output(login_run("ann", FIRST_DAY "--play U2 F2 B2 R"));
    char *id =
        copy_string(quiet_output(run("awk '$3 == \"annabel\" { printf $2 }' ~/host/players.tsv")));
    assert_int_equal(run("test -d ~/host/players/%s/", id)->status, 0);
    quiet_output(run("printf '%s\\t9870\\t\\tend\\n' >~/host/boards/race-2026-01-01.tsv", id));
    assert_contains(quiet_output(login_run("bob", FIRST_DAY "--board")), "9.87");
    Pty *pty = login_play("ann");
    pty_type(pty, "ix");
    pty_click(pty, "Yes, erase");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_string_equal(
        quiet_output(run("cd ~/host; grep -rlw -e annabel -e %s .; find . -name %s", id, id)), "");
    assert_string_equal(login_name("bob"), "bob");
    free(id);
}

TEST(erasing_that_was_cut_short_is_finished_by_the_next_visit)
{
    login_solve_as("ann", "annabel");
    quiet_output(run("sed -i 's/annabel\t1\t0\t0/annabel\t1\t0\t1/' ~/host/players.tsv"));
    assert_contains(quiet_output(login_run("bob", "daily --board")), "Nobody");
    assert_contains(quiet_output(login_run("ann", "daily --line")), "still open");
    assert_int_equal(run("grep -r annabel ~/host")->status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_of_today(each_key_has_its_own_results_and_nothing_is_kept_elsewhere),
        test_of_today(the_board_of_a_past_day_is_in_order_and_hides_solutions),
        test_of_today(there_is_no_board_off_a_host),
        test_of_today(a_request_that_is_not_listed_is_refused_before_anything_is_made),
        test_of_today(a_login_without_a_key_is_told_why),
        test_of_today(the_environment_leads_to_no_file_and_no_program),
        test_of_today(settings_and_solves_are_there_at_the_next_visit),
        test_of_today(a_result_that_was_shown_survives_a_kill),
        test_of_today(a_result_that_was_saved_but_not_posted_is_posted_at_the_next_visit),
        test_of_today(many_who_arrive_and_solve_at_once_are_all_on_the_board),
        test_of_today(erasing_leaves_no_trace_and_spares_the_others),
        test_of_today(erasing_that_was_cut_short_is_finished_by_the_next_visit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
