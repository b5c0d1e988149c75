#include "base/memory.h"
#include "cli/command.h"
#include "cli/host/owner.h"
#include "cli/host/serve.h"
#include "cli/host/set_up.h"
#include "cli/report.h"
#include "os/files.h"

#include <errno.h>
#include <unistd.h>

#define USUAL_FOLDER "/var/lib/cube"
#define USUAL_ACCOUNT "cube"

enum { LARGEST_KEY_LIST = 16 << 20 };

/* The options that say what to do, in the order of the command's table. */
typedef enum {
    SET_UP,
    UNDO,
    SSHD_CONFIG,
    PLAYERS,
    RENAME,
    REMOVE,
    BAN,
    UNBAN,
    ADMIT_ONLY,
    ADMIT_ALL,
    LIMITS,
    SET_LIMIT,
    SERVE /* None of them. */
} Task;

static bool change_system(const Invocation *invocation, Task task, const char *folder, Error *error)
{
    const char *account = option_value(invocation, "account");
    HostPlan plan;
    Text fragment = {0};
    bool done = host_plan_make(&plan, account ? account : USUAL_ACCOUNT, folder, error);
    if (done && task == SSHD_CONFIG)
        sshd_fragment_add(&plan, &fragment);
    else if (done && geteuid() != 0)
        done = FAIL(error, "this changes accounts and sshd's configuration, so run it with sudo");
    else if (done)
        done = task == SET_UP ? host_set_up("", &plan, error) : host_undo("", plan.account, error);
    print_text(&fragment);
    host_plan_free(&plan);
    return done;
}

/* `value` is the option's, or for a list of keys the file's text. */
static bool manage(const Invocation *invocation, const HostFolder *host, Task task,
                   const char *value, Error *error)
{
    bool json = option_value(invocation, "json") != NULL;
    Limit limit;
    int64_t number;
    switch (task) {
    case RENAME:
        return owner_rename(host, value, invocation->operands[invocation->operand_count - 1],
                            error);
    case REMOVE:
        return owner_remove(host, value, error);
    case BAN:
        return owner_ban(host, value, error);
    case UNBAN:
        return owner_unban(host, value, error);
    case ADMIT_ONLY:
        return owner_admit_only(host, value, error);
    case ADMIT_ALL:
        return owner_admit_all(host, error);
    case SET_LIMIT:
        return limit_parse(value, &limit, &number, error) &&
               owner_set_limit(host, limit, number, error);
    case LIMITS:
        owner_list_limits(host, json);
        return true;
    default:
        return owner_list_players(host, json, error);
    }
}

static bool is_hosts_folder(const char *folder, Error *error)
{
    if (access(folder, R_OK | X_OK) == 0)
        return host_folder_is_possible(folder) || FAIL(error, "%s is no host's folder", folder);
    if (errno == EACCES)
        return FAIL(error, "%s is closed to you; run this with sudo", folder);
    return FAIL(error, "there is no host in %s; give its folder, or make one with --set-up",
                folder);
}

static bool open_and_manage(const Invocation *invocation, Task task, const char *folder,
                            Error *error)
{
    const char *value = invocation->values[task];
    HostFolder host;
    Text keys = {0};
    /* The list is read first, while we are still in the owner's folder and have their rights. */
    bool done =
        (task != ADMIT_ONLY || file_read(value, LARGEST_KEY_LIST, &keys, error)) &&
        is_hosts_folder(folder, error) && host_folder_open(&host, folder, error) &&
        manage(invocation, &host, task, task == ADMIT_ONLY ? text_string(&keys) : value, error);
    text_free(&keys);
    return done;
}

static int run(const Invocation *invocation)
{
    const Option *options = invocation->command->options;
    Task task = SERVE;
    for (Task each = 0; each < SERVE; each++) {
        if (invocation->values[each] && task != SERVE)
            return usage_error(invocation, "give --%s or --%s, not both", options[task].name,
                               options[each].name);
        task = invocation->values[each] ? each : task;
    }
    int folders = invocation->operand_count - (task == RENAME);
    if (folders < 0)
        return usage_error(invocation, "--rename takes the present name and a new one");
    if (folders > 1)
        return usage_error(invocation, "'%.40s' was not expected here", invocation->operands[1]);
    if (task == SERVE && folders == 0)
        return usage_error(invocation, "say what to do; `sudo cube host --set-up` makes a host");
    if (task > SSHD_CONFIG && option_value(invocation, "account"))
        return usage_error(invocation, "--account goes with --set-up, --undo and --sshd-config");
    const char *folder = folders ? invocation->operands[0] : USUAL_FOLDER;
    if (task == SERVE)
        return host_serve(folder);
    Error error;
    bool done = task <= SSHD_CONFIG ? change_system(invocation, task, folder, &error)
                                    : open_and_manage(invocation, task, folder, &error);
    return done ? EXIT_DONE : report_error(&error, NULL);
}

const Command host_command = {
    .name = "host",
    .rank = 170,
    .operands = "[DIR] [NEW-NAME...]",
    .summary = "Let friends play here with `ssh cube@host`, and share a board.",
    .details = "With DIR alone, this is sshd's forced command: the game for whoever has logged in. "
               "The options are for the host's owner, and DIR is then " USUAL_FOLDER
               " unless it is given. See `man cube-host`.",
    .example = "sudo cube host --set-up",
    .options = {[SET_UP] = {"set-up", 0, NULL, "make the account, DIR and sshd's configuration"},
                [UNDO] = {"undo", 0, NULL, "remove the account and that configuration"},
                [SSHD_CONFIG] = {"sshd-config", 0, NULL, "only print that configuration"},
                [PLAYERS] = {"players", 0, NULL, "list the players"},
                [RENAME] = {"rename", 0, "NAME", "give a player the NEW-NAME that follows"},
                [REMOVE] = {"remove", 0, "NAME", "erase a player, with their results and solves"},
                [BAN] = {"ban", 0, "NAME", "keep a player's key out"},
                [UNBAN] = {"unban", 0, "NAME", "let it in again"},
                [ADMIT_ONLY] = {"admit-only", 0, "FILE", "admit only the public keys in FILE"},
                [ADMIT_ALL] = {"admit-all", 0, NULL, "admit any key again"},
                [LIMITS] = {"limits", 0, NULL, "list the limits"},
                [SET_LIMIT] = {"limit", 0, "NAME=N", "change one"},
                {"account", 0, "NAME", "the account to log in to (default " USUAL_ACCOUNT ")"},
                {"json", 0, NULL, "list the players or the limits as JSON"}},
    .run = run,
};
