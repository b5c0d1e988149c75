#include "os/child.h"

#include "os/environment.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool child_is_installed(const char *program)
{
    Text path = {0};
    bool found = false;
    for (const char *folders = environment_value("PATH"); *folders && !found;) {
        size_t length = strcspn(folders, ":");
        text_clear(&path);
        text_printf(&path, "%.*s/%s", (int)length, folders, program);
        found = access(text_string(&path), X_OK) == 0;
        folders += length + (folders[length] == ':');
    }
    text_free(&path);
    return found;
}

/* A descriptor of -1 stands for /dev/null. */
static pid_t spawn(const char *const words[], int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    const int sources[] = {[STDIN_FILENO] = input, [STDOUT_FILENO] = output};
    for (int stream = STDIN_FILENO; stream <= STDOUT_FILENO; stream++) {
        if (sources[stream] < 0)
            posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&files, sources[stream], stream);
    }
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t process;
    int failure = posix_spawnp(&process, words[0], &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    return failure ? 0 : process;
}

pid_t child_start(const char *const words[], const void *input, size_t length)
{
    int ends[2];
    if (pipe(ends) != 0)
        return 0;
    /* The input is written before the child starts, so the child can neither make us wait nor break
     * the pipe. */
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    bool written = write(ends[1], input, length) == (ssize_t)length;
    close(ends[1]);
    pid_t process = written ? spawn(words, ends[0], -1) : 0;
    close(ends[0]);
    return process;
}

bool child_run(const char *const words[], Text *output, Error *error)
{
    int ends[2], status;
    if (pipe(ends) != 0)
        return FAIL(error, "cannot run %s", words[0]);
    pid_t process = spawn(words, -1, ends[1]);
    close(ends[1]);
    char bytes[4096];
    for (ssize_t size; (size = read(ends[0], bytes, sizeof bytes)) > 0;)
        text_add_bytes(output, bytes, (size_t)size);
    close(ends[0]);
    if (!process || waitpid(process, &status, 0) != process)
        return FAIL(error, "cannot run %s", words[0]);
    const char *said = text_string(output);
    return status == 0 ||
           FAIL(error, "%s failed: %.*s", words[0], (int)strcspn(said, "\r\n"), said);
}
