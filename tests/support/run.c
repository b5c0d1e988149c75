#include "support/run.h"

#include "modes/daily/problem.h"
#include "os/clock.h"
#include "support/pty.h"
#include "support/test.h"

#include <limits.h>
#include <sys/wait.h>
#include <unistd.h>

static char home[PATH_MAX];
static Run last;

static void put_program_on_path(void)
{
    static bool done;
    char folder[PATH_MAX];
    if (done)
        return;
    done = true;
    assert_non_null(realpath(PROGRAM_FOLDER, folder));
    Text path = {0};
    text_printf(&path, "%s:%s", folder, getenv("PATH"));
    setenv("PATH", text_string(&path), 1);
    text_free(&path);
}

int home_create(void **unused)
{
    static const char *const settings[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                           "NO_COLOR",       "COLORTERM",       "SSH_CONNECTION",
                                           "SSH_TTY",        "SSH_CLIENT",      "TMUX"};
    (void)unused;
    put_program_on_path();
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        unsetenv(settings[i]);
    setenv("TZ", "UTC0", 1);
    snprintf(home, sizeof home, "/tmp/cube-test-XXXXXX");
    return mkdtemp(home) ? setenv("HOME", home, 1) : -1;
}

int home_create_for_today(void **unused)
{
    while (daily_day(clock_calendar()) != daily_day(clock_calendar() + 2 * MINUTE))
        sleep(1);
    return home_create(unused);
}

int home_remove(void **unused)
{
    (void)unused;
    pty_stop(); /* Or it could still be saving into the folder. */
    int status = run("chmod -R u+rwx %s; rm -rf %s", home, home)->status;
    text_free(&last.out);
    text_free(&last.err);
    return status;
}

const char *home_path(const char *relative)
{
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", home, relative);
    return path;
}

void home_write(const char *relative, const char *contents)
{
    assert_int_equal(run("mkdir -p \"$(dirname '%s/%s')\"", home, relative)->status, 0);
    FILE *file = fopen(home_path(relative), "w");
    assert_non_null(file);
    fputs(contents, file);
    assert_int_equal(fclose(file), 0);
}

static void take_contents(FILE *file, Text *text)
{
    char block[4096];
    text_clear(text);
    rewind(file);
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(text, block, length);
    fclose(file);
}

const Run *run(const char *format, ...)
{
    Text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add(&command, "exec </dev/null; ");
    text_vprintf(&command, format, arguments);
    va_end(arguments);
    put_program_on_path();
    FILE *out = tmpfile(), *err = tmpfile();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", text_string(&command), (char *)NULL);
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    text_free(&command);
    last.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    take_contents(out, &last.out);
    take_contents(err, &last.err);
    return &last;
}

const char *quiet_output(const Run *result)
{
    assert_string_equal(text_string(&result->err), "");
    assert_int_equal(result->status, 0);
    return text_string(&result->out);
}

const char *output_of(const char *command)
{
    return quiet_output(run("%s", command));
}

const Run *assert_fails(const char *command, int status, const char *message)
{
    const Run *result = run("%s", command);
    assert_contains(text_string(&result->err), message);
    assert_int_equal(result->status, status);
    return result;
}

json_t *json_of(const Run *result)
{
    assert_int_equal(result->status, 0);
    json_t *value = json_loads(text_string(&result->out), 0, NULL);
    assert_non_null(value);
    return value;
}
