#include "support/login.h"

#include "modes/daily/problem.h"
#include "os/clock.h"
#include "support/test.h"

#include <unistd.h>

const char *login_command(const char *key, const char *request)
{
    static Text command;
    char name[64];
    snprintf(name, sizeof name, "login-%s", key);
    if (access(home_path(name), F_OK) != 0) {
        FILE *file = fopen(home_path(name), "w");
        assert_non_null(file);
        fprintf(file, "publickey ssh-ed25519 AAAA%s\n", key);
        fclose(file);
    }
    text_clear(&command);
    text_printf(&command, "SSH_USER_AUTH=~/%s SSH_ORIGINAL_COMMAND='", name);
    for (; *request; request++)
        text_add_bytes(&command, *request == '\'' ? "'\\''" : request, *request == '\'' ? 4 : 1);
    text_add(&command, "' exec cube host ~/host");
    return text_string(&command);
}

const Run *login_run(const char *key, const char *request)
{
    return run("%s", login_command(key, request));
}

Pty *login_play(const char *key)
{
    Pty *pty = pty_start(.command = login_command(key, ""));
    pty_wait_for(pty, "You are ");
    return pty;
}

const Run *login_owner(const char *options)
{
    return run("mkdir -p ~/host && cd && cube host host %s", options);
}

const char *login_name(const char *key)
{
    static char name[32];
    const char *own = strstr(text_string(&login_run(key, "daily --board")->out), "\n>");
    assert_non_null(own);
    assert_int_equal(sscanf(own, " > %*s %31s", name), 1);
    return name;
}

const char *todays_solution(const char *before)
{
    static Text moves;
    Random random = daily_random(daily_day(clock_calendar()), CLASSIC_MINIMUM);
    Problem problem = problem_generate(test_puzzle(PUZZLE_3X3), &random, CLASSIC_MINIMUM);
    Alg solution = problem_solution(&problem, CLASSIC_MINIMUM);
    text_clear(&moves);
    text_printf(&moves, "%s ", before);
    alg_format(test_puzzle(PUZZLE_3X3), &solution, &moves);
    return text_string(&moves);
}

void login_solve(const char *key)
{
    assert_contains(quiet_output(login_run(key, todays_solution("daily --play"))), "Solved");
}

void login_solve_as(const char *key, const char *name)
{
    login_solve(key);
    quiet_output(run("cube host ~/host --rename %s %s", login_name(key), name));
}
