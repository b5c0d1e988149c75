#include "cli/host/set_up.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "cli/host/host_folder.h"
#include "os/account.h"
#include "os/child.h"
#include "os/files.h"
#include "os/folder.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The account's full name. By this we know that it is ours to change and to remove. */
#define MARK "cube host"

enum { LARGEST_FILE = 1 << 16 };

typedef struct {
    uid_t user;
    gid_t group;
} Owner;

typedef struct {
    bool exists, is_ours;
    Owner owner;
} Account;

enum { PATH_SIZE = 256 };

/* The system's programs and files, for one account. */
typedef struct {
    const char *account;
    char sshd[PATH_SIZE], getent[PATH_SIZE], useradd[PATH_SIZE], userdel[PATH_SIZE];
    char fragment[PATH_SIZE], sshd_folder[PATH_SIZE];
} Machine;

static Machine machine_under(const char *top, const char *account)
{
    Machine machine = {.account = account};
    snprintf(machine.sshd, PATH_SIZE, "%s/usr/sbin/sshd", top);
    snprintf(machine.getent, PATH_SIZE, "%s/usr/bin/getent", top);
    snprintf(machine.useradd, PATH_SIZE, "%s/usr/sbin/useradd", top);
    snprintf(machine.userdel, PATH_SIZE, "%s/usr/sbin/userdel", top);
    snprintf(machine.fragment, PATH_SIZE, "%s/etc/ssh/sshd_config.d/%s-host.conf", top, account);
    snprintf(machine.sshd_folder, PATH_SIZE, "%s/run/sshd", top);
    return machine;
}

/* Not getpwnam, which in a static program works only beside the glibc that it was linked with. */
static Account find_account(const Machine *machine)
{
    enum { USER = 2, GROUP, FULL_NAME, FIELDS };
    Text line = {0};
    Account account = {0};
    account.exists =
        child_run((const char *const[]){machine->getent, "passwd", machine->account, NULL}, &line,
                  &(Error){0});
    char *rest = line.bytes, *fields[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        fields[i] = strsep(&rest, ":");
    int64_t user = 0, group = 0;
    account.is_ours = account.exists && fields[FULL_NAME] && strcmp(fields[FULL_NAME], MARK) == 0 &&
                      number_parse(fields[USER], 0, UINT32_MAX, &user) &&
                      number_parse(fields[GROUP], 0, UINT32_MAX, &group);
    account.owner = (Owner){(uid_t)user, (gid_t)group};
    text_free(&line);
    return account;
}

static bool may_manage(const Machine *machine, Error *error)
{
    if (access(machine->getent, X_OK) != 0)
        return FAIL(error, "there is no %s, to look the account up with", machine->getent);
    Account found = find_account(machine);
    return !found.exists || found.is_ours ||
           FAIL(error, "the account %s was not made by cube; name another with --account",
                machine->account);
}

static bool run(const char *const words[], Error *error)
{
    Text output = {0};
    bool done = child_run(words, &output, error);
    text_free(&output);
    return done;
}

/* No password matches *. With useradd's own !, sshd would refuse keys too unless it uses PAM. The
 * home is root's, so nothing in it can be made to run. */
static bool add_account(const Machine *machine, Error *error)
{
    return run((const char *const[]){machine->useradd, "--system", "--user-group", "--comment",
                                     MARK, "--no-create-home", "--home-dir", "/", "--shell",
                                     "/bin/sh", "--password", "*", machine->account, NULL},
               error);
}

/* By force, as sshd's own processes may outlast the sessions by a moment. */
static bool remove_account(const Machine *machine, Error *error)
{
    return run((const char *const[]){machine->userdel, "--force", machine->account, NULL}, error);
}

static bool give_file(const char *path, const struct stat *status, void *data, Error *error)
{
    (void)status;
    const Owner *owner = data;
    return lchown(path, owner->user, owner->group) == 0 ||
           FAIL(error, "cannot change the owner of %s: %s", path, strerror(errno));
}

static bool check_sshd(const Machine *machine, Text *settings, Error *error)
{
    /* sshd checks for this folder, which its service makes only while it runs. */
    mkdir(machine->sshd_folder, S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    char login[96];
    snprintf(login, sizeof login, "user=%.32s,host=localhost,addr=127.0.0.1", machine->account);
    return run((const char *const[]){machine->sshd, "-t", NULL}, error) &&
           child_run((const char *const[]){machine->sshd, "-T", "-C", login, NULL}, settings,
                     error);
}

static void add_line(Text *text, const char *line)
{
    text_add_bytes(text, line, (size_t)(line_end(line) - line));
}

static bool read_first_line(const Text *path, Text *line)
{
    Text contents = {0};
    bool read = file_read(text_string(path), LARGEST_FILE, &contents, &(Error){0});
    text_clear(line);
    add_line(line, text_string(&contents));
    text_free(&contents);
    return read;
}

/* As `systemctl reload ssh` does. A file that is left over may name another program by now. */
static void reload_sshd(const Text *settings)
{
    const char *pid_file = sshd_setting(text_string(settings), "PidFile");
    Text path = {0}, line = {0};
    int64_t process = 0;
    add_line(&path, pid_file ? pid_file : "");
    if (read_first_line(&path, &line))
        number_parse(text_string(&line), 1, INT32_MAX, &process);
    text_clear(&path);
    text_printf(&path, "/proc/%d/comm", (int)process);
    bool reloaded = read_first_line(&path, &line) && strcmp(text_string(&line), "sshd") == 0 &&
                    kill((pid_t)process, SIGHUP) == 0;
    puts(reloaded ? "sshd has been reloaded."
                  : "No running sshd was found: start it, or reload it, for this to take effect.");
    text_free(&path);
    text_free(&line);
}

static bool prepare_folder(const Machine *machine, const HostPlan *plan, Error *error)
{
    const char *folder = text_string(&plan->folder);
    Account account = find_account(machine);
    if (!account.is_ours)
        return FAIL(error, "useradd has not made the account %s", plan->account);
    Owner owner = account.owner;
    if (!account_can_reach(owner.user, owner.group, text_string(&plan->program)))
        return FAIL(error, "the account %s could not run %s; install it first, with make install",
                    plan->account, text_string(&plan->program));
    char *copy = copy_string(folder);
    bool has_way_in = account_can_reach(owner.user, owner.group, dirname(copy));
    free(copy);
    if (!has_way_in)
        return FAIL(error, "the folder above %s is missing, or closed to the account %s", folder,
                    plan->account);
    if ((mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) || chmod(folder, S_IRWXU) != 0)
        return FAIL(error, "cannot make the folder %s: %s", folder, strerror(errno));
    return folder_walk(folder, give_file, &owner, error);
}

static bool write_fragment(const char *path, const Text *fragment, Error *error)
{
    return file_replace(path, fragment->bytes, fragment->length, error) &&
           (chmod(path, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) == 0 ||
            FAIL(error, "cannot write %s: %s", path, strerror(errno)));
}

static bool install_fragment(const Machine *machine, const HostPlan *plan, Text *settings,
                             Error *error)
{
    const char *path = machine->fragment;
    Text before = {0}, fragment = {0};
    bool had_one = file_read(path, LARGEST_FILE, &before, &(Error){0});
    sshd_fragment_add(plan, &fragment);
    bool done = write_fragment(path, &fragment, error) && check_sshd(machine, settings, error) &&
                sshd_fragment_is_in_force(plan, text_string(settings), error) &&
                prepare_folder(machine, plan, error);
    if (!done && had_one)
        write_fragment(path, &before, &(Error){0});
    else if (!done)
        unlink(path);
    text_free(&before);
    text_free(&fragment);
    return done;
}

bool host_set_up(const char *top, const HostPlan *plan, Error *error)
{
    const char *account = plan->account, *folder = text_string(&plan->folder);
    Machine machine = machine_under(top, account);
    if (!may_manage(&machine, error))
        return false;
    if (access(machine.sshd, X_OK) != 0)
        return FAIL(error, "there is no %s; install openssh-server first", machine.sshd);
    if (!host_folder_is_possible(folder))
        return FAIL(error, "%s holds other things; give a new or an empty folder", folder);
    bool is_new = !find_account(&machine).exists;
    if (is_new && !add_account(&machine, error))
        return false;
    Text settings = {0};
    bool done = install_fragment(&machine, plan, &settings, error);
    if (done) {
        printf("The account %s and %s are in place.\n", account, machine.fragment);
        reload_sshd(&settings);
        printf("Anyone with an SSH key can play with `ssh %s@THIS-MACHINE`.\n"
               "The players are kept in %s.\n",
               account, folder);
    } else if (is_new) {
        remove_account(&machine, &(Error){0});
    }
    text_free(&settings);
    return done;
}

/* The last word of the forced command. Empty where the fragment has gone. */
static void find_folder(const Machine *machine, Text *folder)
{
    Text fragment = {0};
    file_read(machine->fragment, LARGEST_FILE, &fragment, &(Error){0});
    const char *command = strstr(text_string(&fragment), "ForceCommand ");
    const char *before = command ? strstr(command, " host /") : NULL;
    add_line(folder, before ? before + strlen(" host ") : "");
    text_free(&fragment);
}

/* It becomes ours, which is root's, or the next account to get that number would own it. */
static bool close_folder(const char *folder, Error *error)
{
    HostFolder host;
    if (!*folder || access(folder, F_OK) != 0 || !host_folder_is_possible(folder))
        return true;
    Owner ours = {geteuid(), getegid()};
    if (!give_file(folder, NULL, &ours, error) || !folder_walk(folder, give_file, &ours, error) ||
        !host_folder_open(&host, folder, error) ||
        !host_end_sessions(&host, seats_of_all(MOST_SESSIONS), error))
        return false;
    printf("The players are still in %s; delete it if you do not want them back.\n", folder);
    return true;
}

bool host_undo(const char *top, const char *account, Error *error)
{
    Machine machine = machine_under(top, account);
    if (!may_manage(&machine, error))
        return false;
    bool has_account = find_account(&machine).exists;
    if (!has_account && access(machine.fragment, F_OK) != 0)
        return FAIL(error, "no host is set up for the account %s", account);
    Text folder = {0}, settings = {0};
    find_folder(&machine, &folder);
    /* The account goes first, as that stops new logins whatever sshd still believes. */
    bool done = (!has_account || remove_account(&machine, error)) &&
                close_folder(text_string(&folder), error) &&
                (unlink(machine.fragment) == 0 || errno == ENOENT ||
                 FAIL(error, "cannot remove %s: %s", machine.fragment, strerror(errno)));
    if (done)
        printf("The account %s and %s are removed.\n", account, machine.fragment);
    if (done && access(machine.sshd, X_OK) == 0 && (done = check_sshd(&machine, &settings, error)))
        reload_sshd(&settings);
    text_free(&folder);
    text_free(&settings);
    return done;
}
