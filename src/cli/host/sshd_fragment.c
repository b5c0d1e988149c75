#include "cli/host/sshd_fragment.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *keyword, *value;
} safety_lines[] = {
    {"AuthenticationMethods", "publickey"},
    {"PubkeyAuthentication", "yes"},
    {"AuthorizedKeysFile", "none"},
    /* It answers that the key which is offered is an authorised one. */
    {"AuthorizedKeysCommand", "/bin/echo restrict,pty %t %k"},
    {"ExposeAuthInfo", "yes"},
    {"DisableForwarding", "yes"},
    {"PermitTunnel", "no"},
    {"PermitUserRC", "no"},
    {"PermitTTY", "yes"},
};

static bool has_only(const char *text, const char *punctuation)
{
    while (is_letter((unsigned char)*text) || is_digit(*text) ||
           (*text && strchr(punctuation, *text)))
        text++;
    return !*text;
}

static bool is_plain_path(const Text *path, Error *error)
{
    return has_only(text_string(path), "/._+-") ||
           FAIL(error,
                "sshd is given the path %.200s, so it may have only letters, digits and /._+-",
                text_string(path));
}

/* Links are resolved where the path exists already. */
static bool add_absolute(const char *path, Text *absolute, Error *error)
{
    char found[PATH_MAX];
    if (realpath(path, found))
        text_add(absolute, found);
    else if (*path == '/')
        text_add(absolute, path);
    else if (getcwd(found, sizeof found))
        text_printf(absolute, "%s/%s", found, path);
    else
        return FAIL(error, "cannot find %s: %s", path, strerror(errno));
    return is_plain_path(absolute, error);
}

bool host_plan_make(HostPlan *plan, const char *account, const char *folder, Error *error)
{
    enum { LONGEST_ACCOUNT = 32 };
    static const char self[] = "/proc/self/exe";
    *plan = (HostPlan){.account = account};
    if (!is_letter((unsigned char)*account) || !has_only(account, "_-") ||
        strlen(account) > LONGEST_ACCOUNT)
        return FAIL(error, "an account's name is a letter, and then letters, digits, - and _");
    if (access(self, F_OK) != 0)
        return FAIL(error, "this needs Linux's /proc, to find where cube is installed");
    return add_absolute(self, &plan->program, error) && add_absolute(folder, &plan->folder, error);
}

void host_plan_free(HostPlan *plan)
{
    text_free(&plan->program);
    text_free(&plan->folder);
}

/* Without exec, the shell that sshd runs it with would stay, and Ctrl-\ would end that. */
static void add_command(const HostPlan *plan, Text *text)
{
    text_printf(text, "exec %s host %s", text_string(&plan->program), text_string(&plan->folder));
}

void sshd_fragment_add(const HostPlan *plan, Text *text)
{
    text_printf(text,
                "# Any key may log in as %s, and gets the game alone. See cube-host(6).\n"
                "Match User %s\n    ForceCommand ",
                plan->account, plan->account);
    add_command(plan, text);
    text_add(text, "\n");
    for (size_t i = 0; i < COUNT_OF(safety_lines); i++)
        text_printf(text, "    %s %s\n", safety_lines[i].keyword, safety_lines[i].value);
    text_printf(text,
                "    AuthorizedKeysCommandUser %s\n"
                "    AcceptEnv LANG LC_ALL LC_CTYPE COLORTERM NO_COLOR\n"
                "    ClientAliveInterval 30\n"
                "    UnusedConnectionTimeout 30\n",
                plan->account);
}

const char *sshd_setting(const char *settings, const char *keyword)
{
    size_t length = strlen(keyword);
    for (const char *line = settings; *line; line = line_after(line))
        if (strncasecmp(line, keyword, length) == 0 && line[length] == ' ')
            return line + length + 1;
    return NULL;
}

static bool has_setting(const char *settings, const char *keyword, const char *value, Error *error)
{
    const char *found = sshd_setting(settings, keyword);
    return (found && starts_with(found, value) && line_end(found) == found + strlen(value)) ||
           FAIL(error,
                "sshd would not use the new %s; sshd_config must have \"Include "
                "/etc/ssh/sshd_config.d/*.conf\", and no Match for this account before it",
                keyword);
}

bool sshd_fragment_is_in_force(const HostPlan *plan, const char *settings, Error *error)
{
    Text command = {0};
    add_command(plan, &command);
    bool in_force = has_setting(settings, "ForceCommand", text_string(&command), error);
    for (size_t i = 0; in_force && i < COUNT_OF(safety_lines); i++)
        in_force = has_setting(settings, safety_lines[i].keyword, safety_lines[i].value, error);
    text_free(&command);
    return in_force;
}
