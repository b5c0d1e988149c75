/* Setting a host up and undoing that, on a stand-in machine in the test's home: its system programs
 * are scripts, and its accounts are lines of ~/passwd. */
#include "cli/host/set_up.h"
#include "support/login.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define FRAGMENT "~/etc/ssh/sshd_config.d/cube-host.conf"

enum { NOBODY = 65534 };

/* Only root can give files to another account. */
static unsigned account_user(void)
{
    return geteuid() == 0 ? NOBODY : geteuid();
}

static void write_program(const char *path, const char *script)
{
    Text text = {0};
    text_printf(&text, "#!/bin/sh\ncd ~\n%s\n", script);
    home_write(path, text_string(&text));
    quiet_output(run("chmod 755 ~/%s", path));
    text_free(&text);
}

static int machine_create(void **state)
{
    if (home_create_for_today(state) != 0)
        return -1;
    write_program("usr/bin/getent", "grep \"^$2:\" passwd");
    write_program("usr/bin/cube", "");
    write_program("usr/sbin/useradd",
                  "echo \"$@\" >>useradd.log; comment=$4; for name; do :; done\n"
                  "echo \"$name:x:$(cat ids):$comment:/:/bin/sh\" >>passwd");
    write_program("usr/sbin/userdel", "grep -v \"^$2:\" passwd >rest; mv rest passwd");
    write_program("usr/sbin/sshd", "[ \"$1\" = -t ] && exit\necho \"pidfile $HOME/sshd.pid\"\n"
                                   "sed 's/^ *//' etc/ssh/sshd_config.d/* 2>/dev/null; true");
    quiet_output(run("chmod 755 ~ ~/usr ~/usr/bin && mkdir -p ~/etc/ssh/sshd_config.d && "
                     ": >~/passwd && echo %u:%u >~/ids",
                     account_user(), geteuid() == 0 ? NOBODY : getegid()));
    return 0;
}

typedef enum { SET_UP, UNDO } Task;

/* Gives what the task printed, and then its error. A process of its own runs it, as undoing moves
 * into the host's folder. */
static const char *outcome_of(Task task, const char *folder)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        HostPlan plan = {.account = "cube"};
        Error error;
        text_add(&plan.program, home_path("usr/bin/cube"));
        text_add(&plan.folder, home_path(folder));
        dup2(open(home_path("said"), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        if (!(task == SET_UP ? host_set_up(getenv("HOME"), &plan, &error)
                             : host_undo(getenv("HOME"), plan.account, &error)))
            printf("Failed: %s\n", error.message);
        _exit(fflush(stdout));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    return quiet_output(run("cat ~/said"));
}

static void set_up(void)
{
    assert_contains(outcome_of(SET_UP, "host"), "Anyone with an SSH key can play");
}

static void assert_untouched(void)
{
    assert_string_equal(quiet_output(run("cat ~/passwd; ls ~/etc/ssh/sshd_config.d")), "");
}

static void assert_mode_and_owner(const char *path, const char *mode, unsigned user)
{
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%s %u\n", mode, user);
    assert_string_equal(
        quiet_output(run("ls -ldn %s | awk '{ print substr($1, 1, 10), $3 }'", path)), wanted);
}

TEST(setting_up_makes_the_account_the_fragment_and_the_folder_once)
{
    set_up();
    set_up();
    assert_string_equal(quiet_output(run("cat ~/useradd.log")),
                        "--system --user-group --comment cube host --no-create-home --home-dir / "
                        "--shell /bin/sh --password * cube\n");
    quiet_output(
        run("grep -qx \"    ForceCommand exec $HOME/usr/bin/cube host $HOME/host\" " FRAGMENT));
    assert_mode_and_owner(FRAGMENT, "-rw-r--r--", geteuid());
    assert_mode_and_owner("~/host", "drwx------", account_user());
}

TEST(undoing_keeps_only_the_players_and_setting_up_brings_them_back)
{
    login_solve("ann");
    set_up();
    assert_contains(outcome_of(UNDO, ""), "The players are still in");
    assert_untouched();
    assert_mode_and_owner("~/host", "drwx------", geteuid());
    assert_mode_and_owner("~/host/players.tsv", "-rw-------", geteuid());
    assert_contains(outcome_of(UNDO, ""), "Failed: no host is set up");
    set_up();
    assert_mode_and_owner("~/host/players.tsv", "-rw-------", account_user());
    assert_contains(quiet_output(login_run("ann", "daily --line")), "solved in 4");
}

TEST(undoing_ends_the_sessions)
{
    set_up();
    Pty *pty = login_play("ann");
    assert_contains(outcome_of(UNDO, ""), "are removed");
    pty_wait_for(pty, "the host has ended this session");
    assert_int_equal(pty_wait_for_exit(pty), 1);
}

TEST(a_step_that_fails_leaves_the_machine_as_it_was)
{
    static const char *const faults[][3] = {
        {"true", "missing/host", "the folder above"},
        {"true", "usr", "holds other things"},
        {"chmod 644 ~/usr/bin/cube", "host", "could not run"},
        {"echo '#!/bin/sh' >~/usr/sbin/sshd", "host", "would not use the new ForceCommand"},
        {"echo 'echo line 7; false' >>~/usr/sbin/sshd", "host", "sshd failed: line 7"},
        {"rm ~/usr/sbin/sshd", "host", "install openssh-server"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        quiet_output(run("%s", faults[i][0]));
        assert_contains(outcome_of(SET_UP, faults[i][1]), faults[i][2]);
        assert_untouched();
        assert_int_not_equal(access(home_path("host"), F_OK), 0);
    }
}

TEST(a_second_set_up_that_fails_keeps_the_first)
{
    set_up();
    quiet_output(run("cp " FRAGMENT " ~/first"));
    assert_contains(outcome_of(SET_UP, "missing/host"), "Failed");
    quiet_output(run("cmp " FRAGMENT " ~/first && grep -q ^cube: ~/passwd"));
}

TEST(somebody_elses_account_is_left_alone)
{
    home_write("passwd", "cube:x:1000:1000:A Cuber:/home/cube:/bin/bash\n");
    for (Task task = SET_UP; task <= UNDO; task++)
        assert_contains(outcome_of(task, "host"), "was not made by cube");
    assert_string_equal(quiet_output(run("cut -d: -f5 ~/passwd; ls ~/etc/ssh/sshd_config.d")),
                        "A Cuber\n");
}

/* Gives the signal that ends a process of this name, whose number is in sshd's file. */
static int signal_for_process_named(const char *name, const char *said)
{
    int named[2];
    assert_int_equal(pipe(named), 0);
    pid_t process = fork();
    if (process == 0) {
        signal(SIGHUP, SIG_DFL);
        dprintf(open("/proc/self/comm", O_WRONLY), "%s", name);
        close(named[1]);
        _exit((int)sleep(60));
    }
    close(named[1]);
    assert_int_equal(read(named[0], &(char){0}, 1), 0);
    close(named[0]);
    quiet_output(run("echo %d >~/sshd.pid", (int)process));
    assert_contains(outcome_of(SET_UP, "host"), said);
    int status;
    kill(process, SIGTERM);
    assert_int_equal(waitpid(process, &status, 0), process);
    return WTERMSIG(status);
}

TEST(sshd_is_reloaded_but_no_other_program_that_has_its_number)
{
    assert_int_equal(signal_for_process_named("sshd", "has been reloaded"), SIGHUP);
    assert_int_equal(signal_for_process_named("editor", "No running sshd"), SIGTERM);
}

#define test_on_machine(name) cmocka_unit_test_setup_teardown(name, machine_create, home_remove)

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_machine(setting_up_makes_the_account_the_fragment_and_the_folder_once),
        test_on_machine(undoing_keeps_only_the_players_and_setting_up_brings_them_back),
        test_on_machine(undoing_ends_the_sessions),
        test_on_machine(a_step_that_fails_leaves_the_machine_as_it_was),
        test_on_machine(a_second_set_up_that_fails_keeps_the_first),
        test_on_machine(somebody_elses_account_is_left_alone),
        test_on_machine(sshd_is_reloaded_but_no_other_program_that_has_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
