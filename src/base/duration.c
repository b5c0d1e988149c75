#include "base/duration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

TimeName clock_name(Milliseconds time)
{
    TimeName name;
    time = time < 0 ? 0 : time;
    int minutes = (int)(time % HOUR / MINUTE);
    int seconds = (int)(time % MINUTE / SECOND);
    int hundredths = (int)(time % SECOND / HUNDREDTH);
    if (time >= HOUR)
        snprintf(name.text, sizeof name.text, "%" PRId64 ":%02d:%02d.%02d", time / HOUR, minutes,
                 seconds, hundredths);
    else
        snprintf(name.text, sizeof name.text, "%d:%02d.%02d", minutes, seconds, hundredths);
    return name;
}

TimeName duration_name(Milliseconds time)
{
    TimeName name = clock_name(time);
    size_t zeros = time >= MINUTE ? 0 : time >= 10 * SECOND ? strlen("0:") : strlen("0:0");
    memmove(name.text, name.text + zeros, sizeof name.text - zeros);
    return name;
}
