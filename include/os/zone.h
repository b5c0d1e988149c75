/* The user's time zone. A reading is what their clock shows, counted as if it were UTC. */
#pragma once

#include "base/date.h"

Milliseconds zone_reading(Milliseconds moment);
Milliseconds zone_moment(Milliseconds reading);
