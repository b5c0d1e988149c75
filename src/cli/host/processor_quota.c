/* A timer that runs only while the process does interrupts it at every tick, and the handler adds
 * to the file. So an idle session never wakes, and a busy one cannot put the counting off. Each
 * tick is paid for beforehand, so that dropping the connection saves nothing. */
#include "cli/host/processor_quota.h"

#include "base/number.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/confinement.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { TICK = TENTH };

/* Past the limit, this much more is enough to finish the longest paste and to save. */
enum { TIME_TO_SAVE = 10 * SECOND };

/* The file holds these very bytes, as a signal handler cannot format text. */
typedef struct {
    Milliseconds hour_began, used;
} Usage;

typedef struct {
    int file;
    Usage usage; /* As last seen. On a full disk there is no file, and this alone counts. */
    Milliseconds allowed, paid;
    char farewell[192];
} Meter;

static Meter meters[2];
static int meter_count;
static Milliseconds killed_at = NEVER;

static Milliseconds time_of_process(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (Milliseconds)used.tv_sec * SECOND + used.tv_nsec / 1000000;
}

static void set_lock(const Meter *meter, short type)
{
    fcntl(meter->file, F_SETLKW, &(struct flock){.l_type = type, .l_whence = SEEK_SET});
}

/* `total` is for the whole life of the process. */
static void pay_up_to(Meter *meter, Milliseconds total)
{
    Usage *usage = &meter->usage, stored;
    set_lock(meter, F_WRLCK);
    if (pread(meter->file, &stored, sizeof stored, 0) == sizeof stored)
        *usage = stored;
    Milliseconds now = clock_calendar();
    if (usage->hour_began > now || usage->hour_began <= now - HOUR || usage->used < 0 ||
        usage->used > LATEST_MOMENT)
        *usage = (Usage){now, 0};
    usage->used += total - meter->paid;
    meter->paid = total;
    ssize_t ignored = pwrite(meter->file, usage, sizeof *usage, 0);
    (void)ignored;
    set_lock(meter, F_UNLCK);
}

static void on_tick(int number)
{
    (void)number;
    static atomic_flag is_busy = ATOMIC_FLAG_INIT; /* Another thread may get the next tick. */
    if (atomic_flag_test_and_set(&is_busy))
        return;
    int saved_errno = errno;
    Milliseconds used = time_of_process();
    const Meter *spent = NULL;
    for (Meter *meter = meters; meter < meters + meter_count; meter++) {
        pay_up_to(meter, used + TICK);
        spent = meter->usage.used - TICK >= meter->allowed ? meter : spent;
    }
    if (used > killed_at) {
        kill(getpid(), SIGKILL);
    } else if (killed_at == NEVER && spent) {
        killed_at = used + TIME_TO_SAVE;
        confine_set_message(STOP_PROCESSOR, spent->farewell);
        kill(getpid(), SIGXCPU);
    }
    errno = saved_errno;
    atomic_flag_clear(&is_busy);
}

static void set_timer(Milliseconds interval)
{
    struct timeval span = {.tv_usec = (suseconds_t)interval * 1000};
    setitimer(ITIMER_PROF, &(struct itimerval){span, span}, NULL);
}

static int open_usage(const char *folder)
{
    Text path = {0};
    text_printf(&path, "%s/processor-time", folder);
    file_make_folders(text_string(&path), &(Error){0});
    int file = open(text_string(&path), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    text_free(&path);
    return file;
}

/* `has_used` is the start of a sentence that goes on with the seconds. */
static bool add_meter(const char *folder, int64_t seconds, const char *has_used, Error *error)
{
    Meter *meter = &meters[meter_count++];
    *meter = (Meter){open_usage(folder), .allowed = seconds * SECOND};
    char reason[128];
    snprintf(reason, sizeof reason, "%s %" PRId64 " second%s of processor time for this hour",
             has_used, seconds, plural(seconds));
    snprintf(meter->farewell, sizeof meter->farewell, "cube: %s; connect again later to carry on\n",
             reason);
    pay_up_to(meter, time_of_process());
    int64_t minutes = (meter->usage.hour_began + HOUR - clock_calendar()) / MINUTE + 1;
    return meter->usage.used < meter->allowed ||
           FAIL(error, "%s; try again in %" PRId64 " minute%s", reason, minutes, plural(minutes));
}

static void pay_all_up_to(Milliseconds total)
{
    for (int i = 0; i < meter_count; i++)
        pay_up_to(&meters[i], total);
}

bool processor_quota_admit_to_host(const Limits *limits, Error *error)
{
    return add_meter(".", limits->values[LIMIT_TOTAL_PROCESSOR], "this host has used its", error);
}

bool processor_quota_start(const Limits *limits, const char *player_folder, Error *error)
{
    if (!add_meter(player_folder, limits->values[LIMIT_PROCESSOR], "you have used your", error))
        return false;
    pay_all_up_to(time_of_process() + TICK);
    struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    set_timer(TICK);
    return true;
}

void processor_quota_stop(void)
{
    set_timer(0);
    pay_all_up_to(time_of_process());
}
