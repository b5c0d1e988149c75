/* The user's time zone. A local time is what their clock shows, counted as if it were UTC. */
#pragma once

#include "base/date.h"

/* Convert a moment to local time, and back. */
Milliseconds zone_local_time(Milliseconds moment);
Milliseconds zone_moment(Milliseconds local_time);
