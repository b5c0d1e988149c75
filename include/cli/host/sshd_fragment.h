/* The lines of sshd's configuration that make an account a host. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *account;
    Text program, folder; /* Absolute paths. */
} HostPlan;

/* The program is the one that is running. False where a name or a path would need quoting. Free the
 * plan whatever happens. */
bool host_plan_make(HostPlan *plan, const char *account, const char *folder, Error *error);
void host_plan_free(HostPlan *plan);

void sshd_fragment_add(const HostPlan *plan, Text *text);

/* Whether the output of `sshd -T` for the account has each line that safety rests on. It lacks them
 * where the fragment is not included, or an earlier Match block takes precedence. */
bool sshd_fragment_is_in_force(const HostPlan *plan, const char *settings, Error *error);

/* The value of a setting in that output, up to its newline; or NULL. */
const char *sshd_setting(const char *settings, const char *keyword);
