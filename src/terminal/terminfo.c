#include "terminal/terminfo.h"

#include "os/environment.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { DIRECT_COLOURS = 1 << 24 };

/* Servers often lack the entries of newer terminals, all of which can do what this one does. */
static const char fallback[] = "xterm-256color";

static bool load_entry(const char *name)
{
    int found = 0;
    /* An entry that is refused, as for a printing terminal, has still been made current. */
    if (*name && setupterm(name, STDOUT_FILENO, &found) != OK && found != 1)
        terminfo_unload();
    return cur_term;
}

static bool load_best_entry(void)
{
    return load_entry(environment_value("TERM")) || load_entry(fallback);
}

bool terminfo_load(Error *error)
{
    const char *term = environment_value("TERM");
    if (!load_best_entry())
        return FAIL(error, "terminfo has no entry for `%.60s` or %s; install ncurses-base", term,
                    fallback);
    if (*terminfo_string("cup"))
        return true;
    terminfo_unload();
    return FAIL(error,
                "this terminal (TERM=%.60s) cannot move its cursor; `cube daily --print`, `cube "
                "show`, `cube solve` and `cube learn --print` need no full screen",
                term);
}

void terminfo_unload(void)
{
    if (cur_term)
        del_curterm(cur_term);
}

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

bool terminfo_flag(const char *name)
{
    return tigetflag(name) > 0;
}

void terminfo_add(Text *text, const char *capability)
{
    for (const char *delay, *end; (delay = strstr(capability, "$<")) && (end = strchr(delay, '>'));
         capability = end + 1)
        text_add_bytes(text, capability, delay - capability);
    text_add(text, capability);
}

static char *put_number(char *end, int number)
{
    if (number >= 10)
        end = put_number(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

/* Cursor moves nearly always just print their numbers, for which tiparm is slow: it would be a
 * quarter of the work of sending a frame. NULL for a capability that does anything more. */
static const char *fill_in_plainly(const char *capability, int first, int second, char *filled)
{
    char *end = filled;
    for (int base = 0; *capability;)
        if (*capability != '%') {
            *end++ = *capability++;
        } else if (capability[1] == 'i') {
            base = 1;
            capability += strlen("%i");
        } else if (strncmp(capability, "%p1%d", 5) == 0 || strncmp(capability, "%p2%d", 5) == 0) {
            end = put_number(end, base + (capability[2] == '1' ? first : second));
            capability += strlen("%p1%d");
        } else {
            return NULL;
        }
    *end = '\0';
    return filled;
}

void terminfo_add_with(Text *text, const char *capability, int first, int second)
{
    enum { LONGEST_PLAIN = 32 };
    char room[2 * LONGEST_PLAIN]; /* Ten digits at most take the place of five characters. */
    const char *filled = strlen(capability) < LONGEST_PLAIN
                             ? fill_in_plainly(capability, first, second, room)
                             : NULL;
    if (!filled)
        filled = tiparm(capability, first, second);
    terminfo_add(text, filled ? filled : "");
}

static ColourDepth loaded_depth(void)
{
    int colours = tigetnum("colors");
    if (colours < 8 || !*terminfo_string("setaf"))
        return DEPTH_NONE;
    if (colours >= DIRECT_COLOURS || (environment_claims_direct_colour() && colours >= 256))
        return DEPTH_DIRECT;
    return colours >= 256 ? DEPTH_256 : colours >= 16 ? DEPTH_16 : DEPTH_8;
}

ColourDepth terminfo_colour_depth(void)
{
    if (cur_term)
        return loaded_depth();
    ColourDepth depth = load_best_entry() ? loaded_depth() : DEPTH_NONE;
    terminfo_unload();
    return depth;
}
