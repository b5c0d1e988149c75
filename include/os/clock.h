/* The system's clocks, and a random seed. */
#pragma once

#include "base/date.h"

/* Never jumps, whatever is done to the date. Spans are measured on it. */
Milliseconds clock_steady(void);

/* Since 1970, UTC. */
Milliseconds clock_calendar(void);

/* A seed that differs from run to run. */
uint64_t clock_fresh_seed(void);
