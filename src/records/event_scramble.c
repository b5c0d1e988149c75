#include "records/event_scramble.h"

#include "base/scan.h"

bool scramble_break_into_lines(Text *scramble)
{
    if (!strstr(text_string(scramble), "++") && !strstr(text_string(scramble), "--"))
        return false;
    for (char *turn = scramble->bytes; (turn = strstr(turn, " U"));) {
        turn += 1 + strcspn(turn + 1, " ");
        if (*turn)
            *turn = '\n';
    }
    return true;
}

int scramble_list_count(const char *list)
{
    int count = 0;
    for (const char *line = skip_blanks(list); *line; line = skip_blanks(line_end(line)))
        count++;
    return count;
}

void scramble_list_add(Text *list, int index, const char *scramble)
{
    text_printf(list, "%s%d) %s", index > 0 ? "\n" : "", index + 1, scramble);
}

size_t scramble_number_length(const char *line)
{
    const char *digits = line + (*line == 'E'), *end = digits + strspn(digits, "0123456789");
    if (end == digits || (*end != '.' && *end != ')'))
        return 0;
    return (size_t)(end + 1 - line) + strspn(end + 1, " \t");
}

void scramble_list_get(const char *list, int index, Text *scramble)
{
    const char *line = skip_blanks(list);
    for (; index > 0; index--)
        line = skip_blanks(line_end(line));
    line += scramble_number_length(line);
    text_add_bytes(scramble, line, (size_t)(line_end(line) - line));
}
