#include "os/confinement.h"

#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"
#include "os/environment.h"
#include "os/free_memory.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

extern char **environ;

/* Past a limit, this much more is enough to finish the longest paste and to save. */
enum { BYTES_TO_SAVE = 128 << 20 };
enum { SECONDS_TO_TELL = 2 };

static const int stop_signals[STOP_COUNT] = {[STOP_IDLE] = SIGALRM,
                                             [STOP_PROCESSOR] = SIGXCPU,
                                             [STOP_MEMORY] = SIGUSR2,
                                             [STOP_DISMISSED] = DISMISSAL_SIGNAL};

static Confinement bounds;

static void tell_and_end(int number)
{
    /* A visitor who has stopped reading must not keep the process waiting. */
    signal(SIGALRM, SIG_DFL);
    alarm(SECONDS_TO_TELL);
    for (StopReason reason = 0; reason < STOP_COUNT; reason++)
        if (stop_signals[reason] == number &&
            write(STDERR_FILENO, bounds.messages[reason], strlen(bounds.messages[reason])) < 0)
            break;
    _exit(EXIT_FAILURE);
}

static void release_memory_to_end_with(void)
{
    static atomic_bool is_ending;
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        setrlimit(RLIMIT_DATA, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    if (!atomic_exchange(&is_ending, true))
        kill(getpid(), stop_signals[STOP_MEMORY]);
}

/* A limit that the system has set lower stays. */
static bool lower_limit(int resource, uint64_t soft, uint64_t hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_max = hard < limit.rlim_max ? (rlim_t)hard : limit.rlim_max;
    limit.rlim_cur = soft < limit.rlim_max ? (rlim_t)soft : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

bool confine(const Confinement *confinement, Error *error)
{
    bounds = *confinement;
    struct sigaction action = {.sa_handler = tell_and_end, .sa_flags = SA_NODEFER};
    sigemptyset(&action.sa_mask);
    for (StopReason reason = 0; reason < STOP_COUNT; reason++)
        sigaction(stop_signals[reason], &action, NULL);
    signal(SIGQUIT, SIG_IGN);
    signal(SIGTSTP, SIG_IGN);
    memory_on_shortage(release_memory_to_end_with);
    uint64_t memory = data_memory_in_use() + bounds.memory_bytes;
    return (lower_limit(RLIMIT_CORE, 0, 0) &&
            lower_limit(RLIMIT_DATA, memory, memory + BYTES_TO_SAVE)) ||
           FAIL(error, "cannot set the session's limits: %s", strerror(errno));
}

void confine_set_message(StopReason reason, const char *line)
{
    strncpy(bounds.messages[reason], line, sizeof bounds.messages[reason] - 1);
}

void confine_idle_until(Milliseconds deadline)
{
    static Milliseconds present;
    if (deadline == present)
        return;
    present = deadline;
    Milliseconds left = deadline - clock_steady();
    alarm(left > 0 ? (unsigned)((left + 999) / 1000) : 1);
}

/* terminfo opens a file of this name. */
static bool is_terminal_name(const char *name)
{
    enum { LONGEST = 64 };
    const char *next = name;
    while (is_letter((unsigned char)*next) || is_digit(*next) ||
           (next > name && *next && strchr("-+._", *next)))
        next++;
    return !*next && next - name <= LONGEST;
}

void confine_environment(void)
{
    static char *nothing[] = {NULL};
    char *term = copy_string(environment_value("TERM"));
    bool unicode = environment_has_unicode(), colourless = environment_forbids_colour(),
         direct_colour = environment_claims_direct_colour();
    environ = nothing;
    setenv("TERM", is_terminal_name(term) ? term : "xterm-256color", 1);
    setenv("LANG", unicode ? "C.UTF-8" : "C", 1);
    setenv("NO_COLOR", colourless ? "1" : "", 1);
    setenv("COLORTERM", direct_colour ? "truecolor" : "", 1);
    setenv("SSH_CONNECTION", "hidden", 1); /* It paces the frames, and rules sound out. */
    free(term);
}
