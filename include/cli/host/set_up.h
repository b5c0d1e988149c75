/* Making a machine a host, and undoing that. Both print what they did. `top` comes before the path
 * of each system program and file: it is "" for this machine, which takes root, or a test's folder.
 */
#pragma once

#include "cli/host/sshd_fragment.h"

/* Where a step fails, the account and sshd's configuration are left as they were. */
bool host_set_up(const char *top, const HostPlan *plan, Error *error);

/* The players' folder is kept. */
bool host_undo(const char *top, const char *account, Error *error);
