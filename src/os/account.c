#include "os/account.h"

#include <errno.h>
#include <grp.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool account_become(uid_t user, gid_t group, Error *error)
{
    return (setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(user) == 0) ||
           FAIL(error, "cannot act as user %lu: %s", (unsigned long)user, strerror(errno));
}

bool account_can_reach(uid_t user, gid_t group, const char *path)
{
    pid_t child = fork();
    if (child == 0) {
        bool is_user = geteuid() == user || account_become(user, group, &(Error){0});
        _exit(is_user && access(path, X_OK) == 0 ? 0 : 1);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
