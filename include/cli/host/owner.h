/* What the owner of a host can do. Each prints what it did, or fails with the reason. */
#pragma once

#include "cli/host/host_folder.h"

bool owner_list_players(const HostFolder *host, bool json, Error *error);
bool owner_rename(const HostFolder *host, const char *name, const char *new_name, Error *error);
bool owner_remove(const HostFolder *host, const char *name, Error *error);
bool owner_ban(const HostFolder *host, const char *name, Error *error);
bool owner_unban(const HostFolder *host, const char *name, Error *error);

/* `keys` is the text of the list. */
bool owner_admit_only(const HostFolder *host, const char *keys, Error *error);
bool owner_admit_all(const HostFolder *host, Error *error);

bool owner_set_limit(const HostFolder *host, Limit limit, int64_t value, Error *error);
void owner_list_limits(const HostFolder *host, bool json);
