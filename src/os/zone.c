#include "os/zone.h"

#include <time.h>

Milliseconds zone_reading(Milliseconds moment)
{
    time_t seconds = (time_t)(moment / 1000);
    struct tm local;
    if (!localtime_r(&seconds, &local))
        return moment;
    Day day = day_from_date((Date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday});
    Milliseconds of_day = (local.tm_hour * 60 + local.tm_min) * 60 + local.tm_sec;
    return day * MILLISECONDS_A_DAY + of_day * 1000 + moment % 1000;
}

/* mktime looks at the zone's file on every call, and in the hour that a clock repeats, its answer
 * depends on the call before. The offset is right at the second try, even near such a change. */
Milliseconds zone_moment(Milliseconds reading)
{
    Milliseconds guess = reading - (zone_reading(reading) - reading);
    Milliseconds moment = reading - (zone_reading(guess) - guess);
    return moment > 0 ? moment : 0;
}
