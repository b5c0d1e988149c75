/* The sound of a turn, as samples: two clicks a few milliseconds apart over a short, low knock. */
#pragma once

#include "base/random.h"

#define CLICK_RATE 22050 /* Samples a second. */

enum { CLICK_SAMPLES = CLICK_RATE * 90 / 1000 };

/* Each differs a little in pitch and timing, as real turns do. */
void click_synthesise(int16_t samples[CLICK_SAMPLES], Random *random);
