/* Acting as another of the system's accounts, which takes root. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* There is no way back. */
bool account_become(uid_t user, gid_t group, Error *error);

/* Whether that account could run the program, or enter the folder. */
bool account_can_reach(uid_t user, gid_t group, const char *path);
