#include "os/zone.h"

#include <time.h>

Milliseconds zone_local_time(Milliseconds moment)
{
    time_t seconds = (time_t)(moment / SECOND);
    struct tm local;
    if (!localtime_r(&seconds, &local))
        return moment;
    Day day = day_from_date((Date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday});
    Milliseconds of_day = (local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec;
    return day * MILLISECONDS_A_DAY + of_day * SECOND + moment % SECOND;
}

/* Not mktime, which opens the zone's file on every call. The zone's offset depends on the moment
 * that we are looking for, so it is taken at a first guess, which is at most an hour out. */
Milliseconds zone_moment(Milliseconds local_time)
{
    Milliseconds guess = local_time - (zone_local_time(local_time) - local_time);
    Milliseconds moment = local_time - (zone_local_time(guess) - guess);
    return moment > 0 ? moment : 0;
}
