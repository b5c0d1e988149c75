#include "records/exchange/list_entry.h"

#include "base/number.h"
#include "base/scan.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

const char *list_after_number(const char *line)
{
    size_t length = strspn(line, digits);
    const char *mark = line + length;
    bool numbered = length > 0 && (*mark == '.' || *mark == ')') && strchr(" \t", mark[1]);
    return numbered ? mark + 1 + strspn(mark + 1, " \t") : NULL;
}

/* The end of 12.34+, 1:02,33 or 1h 2:03.45, or NULL. */
static const char *after_duration(const char *next)
{
    bool marked = false;
    if (!is_digit(*next))
        return NULL;
    next += strspn(next, digits);
    if (next[0] == 'h' && next[1] == ' ' && is_digit(next[2]))
        next += 2 + strspn(next + 2, digits);
    for (; *next == ':' && is_digit(next[1]); marked = true)
        next += 1 + strspn(next + 1, digits);
    if ((*next == '.' || *next == ',') && is_digit(next[1])) {
        next += 1 + strspn(next + 1, digits);
        marked = true;
    }
    return marked ? next + strspn(next, "+") : NULL;
}

static const char *after_time(const char *next)
{
    if (strncasecmp(next, "DNF", strlen("DNF")) != 0)
        return after_duration(next);
    next += strlen("DNF");
    const char *bracket = next + (*next == ' ');
    /* In "DNF (9.50)" the time is another solve's, unless the DNF is in brackets with it. */
    const char *inner = *bracket == '(' ? after_duration(bracket + 1) : NULL;
    return inner && *inner == ')' && (bracket == next || inner[1] == ')') ? inner + 1 : next;
}

/* A comment may hold brackets of its own, and they need not come in pairs. */
static const char *comment_end(const char *next)
{
    const char *last = NULL;
    for (int depth = 0; !strchr("\n", *next); next++) {
        depth += (*next == '[') - (*next == ']');
        last = *next == ']' ? next : last;
        if (*next == ']' && depth <= 0 &&
            (strchr("),", next[1]) || (next[1] == ' ' && !isalpha((unsigned char)next[2])) ||
             starts_with(next, "] DNF")))
            break;
    }
    return last;
}

bool list_entry_read(const char *start, ListEntry *entry)
{
    bool bracketed = *start == '(';
    const char *time = start + bracketed, *next = after_time(time);
    if (!next)
        return false;
    *entry = (ListEntry){.time = {time, (size_t)(next - time)}};
    if (*next == '=' && is_digit(next[1])) {
        entry->phases = (Span){next + 1, strspn(next + 1, "0123456789:.+")};
        next += 1 + entry->phases.length;
    }
    const char *closing = *next == '[' ? comment_end(next) : NULL;
    if (closing) {
        entry->comment = (Span){next + 1, (size_t)(closing - next - 1)};
        next = closing + 1;
    }
    if (bracketed && *next++ != ')')
        return false;
    entry->end = next;
    return strchr(" \t\n,:", *next) && !(*next == ':' && is_digit(next[1]));
}
