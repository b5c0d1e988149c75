/* A timer that runs only while the process does interrupts it at every tick, and the handler adds
 * to the file. So an idle session never wakes, and a busy one cannot put the counting off. Each
 * tick is paid for beforehand, so that dropping the connection saves nothing. */
#include "cli/host/processor_quota.h"

#include "base/number.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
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

static struct {
    int file;
    Usage usage; /* As last seen. On a full disk there is no file, and this alone counts. */
    Milliseconds allowed, paid, killed_at;
} meter;

static Milliseconds time_of_process(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (Milliseconds)used.tv_sec * SECOND + used.tv_nsec / 1000000;
}

static void set_lock(short type)
{
    fcntl(meter.file, F_SETLKW, &(struct flock){.l_type = type, .l_whence = SEEK_SET});
}

/* `total` is for the whole life of the process. */
static void pay_up_to(Milliseconds total)
{
    Usage *usage = &meter.usage, stored;
    set_lock(F_WRLCK);
    if (pread(meter.file, &stored, sizeof stored, 0) == sizeof stored)
        *usage = stored;
    Milliseconds now = clock_calendar();
    if (usage->hour_began > now || usage->hour_began <= now - HOUR || usage->used < 0 ||
        usage->used > LATEST_MOMENT)
        *usage = (Usage){now, 0};
    usage->used += total - meter.paid;
    meter.paid = total;
    ssize_t ignored = pwrite(meter.file, usage, sizeof *usage, 0);
    (void)ignored;
    set_lock(F_UNLCK);
}

static void on_tick(int number)
{
    (void)number;
    static atomic_flag is_busy = ATOMIC_FLAG_INIT; /* Another thread may get the next tick. */
    if (atomic_flag_test_and_set(&is_busy))
        return;
    int saved_errno = errno;
    Milliseconds used = time_of_process();
    pay_up_to(used + TICK);
    if (used > meter.killed_at) {
        kill(getpid(), SIGKILL);
    } else if (meter.killed_at == NEVER && meter.usage.used - TICK >= meter.allowed) {
        meter.killed_at = used + TIME_TO_SAVE;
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

static int open_usage(const char *player_folder)
{
    Text path = {0};
    text_printf(&path, "%s/processor-time", player_folder);
    file_make_folders(text_string(&path), &(Error){0});
    int file = open(text_string(&path), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    text_free(&path);
    return file;
}

bool processor_quota_start(const char *player_folder, int64_t seconds, Error *error)
{
    meter.file = open_usage(player_folder);
    meter.allowed = seconds * SECOND;
    meter.killed_at = NEVER;
    pay_up_to(time_of_process());
    if (meter.usage.used >= meter.allowed) {
        int64_t minutes = (meter.usage.hour_began + HOUR - clock_calendar()) / MINUTE + 1;
        return FAIL(error,
                    "you have used your %" PRId64 " second%s of processor time for this hour; try "
                    "again in %" PRId64 " minute%s",
                    seconds, plural(seconds), minutes, plural(minutes));
    }
    pay_up_to(meter.paid + TICK);
    struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    set_timer(TICK);
    return true;
}

void processor_quota_stop(void)
{
    set_timer(0);
    pay_up_to(time_of_process());
}
