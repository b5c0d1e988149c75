/* Making this machine a host, and undoing that. Both need root, and print what they did. */
#pragma once

#include "cli/host/sshd_fragment.h"

/* Where a step fails, the account and sshd's configuration are left as they were. */
bool host_set_up(const HostPlan *plan, Error *error);

/* The players' folder is kept. */
bool host_undo(const char *account, Error *error);
