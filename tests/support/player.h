/* A player who presses, clicks, drags, pastes, waits and resizes at random, through all screens. */
#pragma once

#include "ui/frame/frame.h"

#include <stdint.h>

enum { STYLES = STYLE_PIXELS + 1 };

/* How many random events each screen took in each style, in the order of frame_screens. */
typedef struct {
    int events[MAX_SCREENS][STYLES];
    int fair_share; /* A thousandth of all. */
} Reach;

/* Fails the test where a screen shows what a terminal could not, or asks for a frame in the past.
 */
Reach play_at_random(uint64_t seed, int events, const char *config);

/* Fails the test unless every screen took its fair share in every style. */
void assert_reached_everywhere(const Reach *reach);
