/* The commands of a host's owner. Setting up is left out, as it changes the machine. */
#include "cli/command_list.h"
#include "cli/host/sshd_fragment.h"
#include "support/login.h"
#include "support/test.h"

#include <unistd.h>

static void assert_owner_fails(const char *options, int status, const char *reason)
{
    const Run *result = login_owner(options);
    assert_int_equal(result->status, status);
    assert_contains(text_string(&result->err), reason);
}

static Pty *play_a_turn(const char *key)
{
    Pty *pty = login_play(key);
    pty_type(pty, "r");
    pty_wait_for(pty, "1 made");
    return pty;
}

static void assert_dismissed(Pty *pty)
{
    pty->mute = true; /* The game has gone, so answers would only be echoed. */
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty_screen(pty), "the host has ended this session");
}

TEST(a_new_name_must_be_plain_and_free)
{
    login_solve_as("ann", "ann");
    login_solve_as("bob", "bob");
    assert_owner_fails("--rename ann BOB", 1, "the name BOB is taken");
    assert_owner_fails("--rename ann '=1+1'", 1, "only the letters");
    assert_owner_fails("--rename anm cat", 1, "did you mean ann?");
    assert_string_equal(quiet_output(login_owner("--rename ANN Ann")), "ann is now Ann.\n");
    assert_string_equal(login_name("ann"), "Ann");
}

TEST(the_players_are_listed_with_their_sessions)
{
    assert_string_equal(quiet_output(login_owner("--players")), "Nobody plays here yet.\n");
    login_solve_as("bob", "bob");
    login_solve_as("ann", "ann");
    login_play("bob");
    assert_string_equal(quiet_output(login_owner("--players | awk '{ print $1, $3 }'")),
                        "Name Sessions\nann 0\nbob 1\n");
    assert_contains(quiet_output(login_owner("--players --json")),
                    "{\"name\":\"ann\",\"chose_name\":true,");
}

TEST(a_ban_ends_the_sessions_and_can_be_taken_back)
{
    login_solve_as("ann", "ann");
    Pty *pty = play_a_turn("ann");
    quiet_output(login_owner("--ban ann"));
    assert_dismissed(pty);
    assert_contains(text_string(&login_run("ann", "export")->err), "banned");
    assert_contains(quiet_output(login_run("bob", "daily --board")), "Nobody");
    quiet_output(login_owner("--unban ann"));
    assert_contains(quiet_output(login_run("bob", "daily --board")), "ann");
    assert_contains(quiet_output(login_run("ann", "daily --line")), "streak 1");
}

TEST(a_player_who_is_removed_while_playing_starts_afresh_unless_banned)
{
    login_solve_as("ann", "ann");
    Pty *pty = play_a_turn("ann");
    quiet_output(login_owner("--remove ann"));
    assert_dismissed(pty);
    assert_string_equal(quiet_output(run("ls ~/host/players")), "");
    assert_contains(quiet_output(login_run("ann", "daily --line")), "still open");
    login_solve_as("ann", "ann");
    quiet_output(login_owner("--ban ann"));
    assert_contains(quiet_output(login_owner("--remove ann")), "The ban stays");
    assert_contains(text_string(&login_run("ann", "")->err), "banned");
}

TEST(a_list_of_keys_is_read_as_people_save_it)
{
    Pty *pty = play_a_turn("eve");
    home_write("keys", "\xEF\xBB\xBFssh-ed25519 AAAAann ann@home\r\n\r\n# Friends\r\n"
                       "  from=\"a b\",no-pty\tssh-ed25519  AAAAbob");
    assert_string_equal(quiet_output(login_owner("--admit-only keys")),
                        "Only the 2 listed keys are admitted.\n");
    assert_dismissed(pty);
    home_write("keys", "ssh-ed25519 AAAAeve\n-----BEGIN OPENSSH PRIVATE KEY-----\n");
    assert_owner_fails("--admit-only keys", 1, "line 2 is no public key");
    assert_owner_fails("--admit-only /dev/null", 1, "no key");
    quiet_output(login_run("ann", "daily --line"));
    quiet_output(login_run("bob", "daily --line"));
    assert_contains(text_string(&login_run("eve", "daily --line")->err), "only listed keys");
    assert_contains(quiet_output(login_owner("--players")), "KB\nOnly the 2 listed keys are");
    quiet_output(login_owner("--admit-all"));
    assert_null(strstr(quiet_output(login_owner("--players")), "listed"));
}

TEST(mistakes_are_named_and_change_nothing)
{
    assert_owner_fails("--limit session=5", 1, "did you mean sessions?");
    assert_owner_fails("--limit sessions=0", 1, "from 1 to 10000");
    assert_owner_fails("--limit sessions", 1, "NAME=NUMBER");
    assert_owner_fails("--ban a --unban b", 2, "not both");
    assert_owner_fails("--players extra", 2, "not expected");
    assert_owner_fails("--sshd-config --account 'a b'", 1, "an account's name");
    assert_contains(quiet_output(login_owner("--limits --json")),
                    "{\"name\":\"sessions\",\"value\":250}");
    assert_contains(text_string(&run("cube host ~ --players")->err), "no host's folder");
    assert_contains(text_string(&run("cube host ~/none --limits")->err), "make one with --set-up");
    assert_contains(text_string(&run("cube host --sshd-config '/a;b'")->err), "only letters");
}

TEST(an_owner_who_forgets_sudo_is_told_so)
{
    if (geteuid() == 0)
        skip(); /* No folder is closed to root. */
    const Run *result = run("mkdir -m 0 ~/host; cube host ~/host --players; rmdir ~/host");
    assert_contains(text_string(&result->err), "run this with sudo");
    assert_owner_fails("--set-up", 1, "run it with sudo");
    assert_owner_fails("--undo", 1, "run it with sudo");
}

TEST(a_fragment_that_sshd_would_not_use_is_noticed)
{
    HostPlan plan;
    Text settings = {0};
    Error error;
    assert_true(host_plan_make(&plan, "cube", "/srv/cube", &error));
    text_printf(
        &settings,
        "port 22\npubkeyauthentication yes\npermittty yes\npermituserrc no\n"
        "disableforwarding yes\nexposeauthinfo yes\nforcecommand exec %s host /srv/cube\n"
        "authorizedkeyscommanduser cube\nauthorizedkeyscommand /bin/echo restrict,pty %%t %%k\n"
        "authorizedkeysfile none\nauthenticationmethods publickey\npermittunnel no\n",
        text_string(&plan.program));
    assert_true(sshd_fragment_is_in_force(&plan, text_string(&settings), &error));
    strstr(settings.bytes, "/srv/cube\n")[strlen("/srv/cube")] = ' ';
    assert_false(sshd_fragment_is_in_force(&plan, text_string(&settings), &error));
    assert_contains(error.message, "ForceCommand");
    text_free(&settings);
    host_plan_free(&plan);
}

TEST(the_hosts_manual_has_every_option_and_the_usual_limits)
{
    char *manual = copy_string(quiet_output(run("sed 's/\\\\-/-/g' man/cube-host.6"))), wanted[64];
    for (const Option *option = command_find("host")->options; option->name; option++) {
        snprintf(wanted, sizeof wanted, "--%s", option->name);
        assert_contains(manual, wanted);
    }
    assert_contains(manual, quiet_output(login_owner("--limits")));
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_of_today(a_new_name_must_be_plain_and_free),
        test_of_today(the_players_are_listed_with_their_sessions),
        test_of_today(a_ban_ends_the_sessions_and_can_be_taken_back),
        test_of_today(a_player_who_is_removed_while_playing_starts_afresh_unless_banned),
        test_of_today(a_list_of_keys_is_read_as_people_save_it),
        test_of_today(mistakes_are_named_and_change_nothing),
        test_of_today(an_owner_who_forgets_sudo_is_told_so),
        test_of_today(a_fragment_that_sshd_would_not_use_is_noticed),
        test_of_today(the_hosts_manual_has_every_option_and_the_usual_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
