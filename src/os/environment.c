#include "os/environment.h"

#include "base/scan.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *environment_value(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

bool environment_is_remote(void)
{
    return *environment_value("SSH_CONNECTION") || *environment_value("SSH_TTY") ||
           *environment_value("SSH_CLIENT");
}

/* The locale's name decides, since SSH passes on locales that the server has not installed. Nothing
 * else depends on the locale, so the program never spends the time to load it. */
bool environment_has_unicode(void)
{
    const char *name = environment_value("LC_ALL");
    if (!*name)
        name = environment_value("LC_CTYPE");
    if (!*name)
        name = environment_value("LANG");
    const char *dot = strchr(name, '.');
    const char *encoding = dot ? dot + 1 : name;
    return strncasecmp(encoding, "UTF-8", 5) == 0 || strncasecmp(encoding, "UTF8", 4) == 0;
}

bool environment_term_is(const char *family)
{
    return starts_with(environment_value("TERM"), family);
}

bool environment_forbids_colour(void)
{
    return *environment_value("NO_COLOR");
}

/* screen hands COLORTERM on from outside, but cannot show what it claims. */
bool environment_claims_direct_colour(void)
{
    const char *claim = environment_value("COLORTERM");
    return (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           !*environment_value("STY");
}
