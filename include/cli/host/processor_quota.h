/* A player's processor time in an hour, which all of their sessions draw on. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Counts this process's time from its start, in a file in the player's folder. Once the time is
 * used up, the process gets SIGXCPU (see os/confinement.h). False, with when to come back, where it
 * is used up already. */
bool processor_quota_start(const char *player_folder, int64_t seconds, Error *error);

/* Call it when the process has no other thread left. */
void processor_quota_stop(void);
