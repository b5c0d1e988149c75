/* A player who presses, clicks, drags, pastes, waits and resizes at random, through all screens. */
#pragma once

#include <stdint.h>

/* Fails the test where a screen shows what a terminal could not, or asks for a frame in the past.
 */
void play_at_random(uint64_t seed, int events, const char *config);
