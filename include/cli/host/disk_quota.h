/* A host's limits on its disk. The working folder is the host's. */
#pragma once

#include "modes/host/limits.h"
#include "os/store.h"

/* Counts so many more bytes towards the disk in all, unless that would pass its limit. */
bool disk_quota_charge(const Limits *limits, uint64_t bytes, Error *error);

/* For a FolderStore whose context is the Limits: that of the posts, and that of a player. */
GrowthCheck disk_quota_check_total, disk_quota_check_player;

/* Has the next charge measure the folder again. Call it when room has been made. */
bool disk_quota_recount(const Store *top, Error *error);
