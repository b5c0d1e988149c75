#include "os/clock.h"

#include "base/random.h"

#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_A_MILLISECOND = 1000000 };

static int64_t nanoseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * SECOND * NANOSECONDS_A_MILLISECOND + now.tv_nsec;
}

Milliseconds clock_steady(void)
{
    /* Linux's monotonic clock stands still while the machine sleeps, which would make a solve seem
     * shorter. */
#ifdef CLOCK_BOOTTIME
    return nanoseconds(CLOCK_BOOTTIME) / NANOSECONDS_A_MILLISECOND;
#else
    return nanoseconds(CLOCK_MONOTONIC) / NANOSECONDS_A_MILLISECOND;
#endif
}

Milliseconds clock_calendar(void)
{
    return nanoseconds(CLOCK_REALTIME) / NANOSECONDS_A_MILLISECOND;
}

uint64_t clock_fresh_seed(void)
{
    Random random = random_seeded((uint64_t)nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40);
    return random_next(&random) ^ (uint64_t)nanoseconds(CLOCK_MONOTONIC);
}
