/* A length of time as text. */
#pragma once

#include "base/date.h"

typedef struct {
    char text[48];
} TimeName;

/* As a clock shows it, cut to hundredths: 0:41.20, 1:02:03.45. */
TimeName clock_name(Milliseconds time);

/* Without leading zeros: 41.20, 1:02.33. */
TimeName duration_name(Milliseconds time);
