/* The processor time of an hour: a player's, which all of their sessions draw on, and the host's.
 * The second is the real bound, as a new key is a new player with a new hour. */
#pragma once

#include "modes/host/limits.h"

/* These two are called in this order, in the host's folder. Each gives false, with when to come
 * back, where its time is used up. After the second, the process's time from its start counts
 * towards both, and it is stopped once either is used up (see os/confinement.h). */
bool processor_quota_admit_to_host(const Limits *limits, Error *error);
bool processor_quota_start(const Limits *limits, const char *player_folder, Error *error);

/* Call it when the process has no other thread left. */
void processor_quota_stop(void);
