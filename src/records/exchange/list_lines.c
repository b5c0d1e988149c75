#include "records/exchange/list_lines.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "records/exchange/foreign.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Browsers and chats turn runs of spaces into no-break ones. */
static void add_plain(const char *text, size_t most, Text *plain)
{
    while (*text && plain->length < most) {
        uint32_t character = utf8_next(&text);
        if (character != '\r' || *text != '\n')
            text_add_character(plain, character == '\r'                        ? '\n'
                                      : character > ' ' && is_blank(character) ? ' '
                                                                               : character);
    }
}

/* Past any indentation, and the marks with which mail and chats set off quotes and code. */
static const char *content_of(const char *line)
{
    return line + strspn(line, " \t>`");
}

static const char *after_gap(const char *next)
{
    next += strspn(next, " \t");
    return *next == ',' ? next + 1 + strspn(next + 1, " \t") : next;
}

/* How many entries fill the rest of the line, or 0 where anything else is there. */
static size_t count_run(const char *next)
{
    size_t count = 0;
    for (ListEntry entry; list_entry_read(next, &entry); next = after_gap(entry.end))
        count++;
    return strchr("\n", *next) ? count : 0;
}

/* Where a line's run of times starts, also after an average: "ao5: 12.00 = 11.00, (9.50), ...". */
static const char *find_run(const char *line)
{
    enum { FEWEST_IN_AVERAGE = 3, LONGEST_LABEL = 200 };
    if (count_run(line) > 0)
        return line;
    for (int i = 0; i < LONGEST_LABEL && !strchr("\n", line[i]); i++) {
        if (strchr(":=", line[i]) && line[i + 1] == ' ' &&
            count_run(after_gap(line + i + 1)) >= FEWEST_IN_AVERAGE)
            return after_gap(line + i + 1);
    }
    return NULL;
}

static bool is_numbered_solve(const char *line)
{
    const char *start = list_after_number(line);
    return start && list_entry_read(start, &(ListEntry){0});
}

/* With a separator after its time, or with several tabs, a line is a row of a table instead. */
static bool starts_with_solve(const char *line)
{
    ListEntry entry;
    if (!list_entry_read(line, &entry))
        return false;
    if (list_entry_read(after_gap(entry.end), &(ListEntry){0}))
        return true;
    size_t tabs = 0;
    for (const char *next = line; !strchr("\n", *next); next++)
        tabs += *next == '\t';
    return tabs < 2 && !strchr(",;|", entry.end[strspn(entry.end, " ")]);
}

bool time_list_recognise(const char *text)
{
    enum { HEADING_BYTES = 16384 };
    Text start = {0};
    add_plain(text, HEADING_BYTES, &start);
    bool found = false, table = false;
    for (const char *line = text_string(&start); *line && !found && !table;
         line = line_after(line)) {
        const char *content = content_of(line);
        found = is_numbered_solve(content) || find_run(content) || starts_with_solve(content);
        table = !found && list_entry_read(content + (*content == '"'), &(ListEntry){0});
    }
    text_free(&start);
    return found;
}

static bool add_item(TimeList *list, const char *entry, const char *details, size_t line,
                     Error *error)
{
    if (list->count == MAX_IMPORT_SOLVES)
        return FAIL(error, "there are more than %d solves", MAX_IMPORT_SOLVES);
    list->items = reserve(list->items, &list->capacity, list->count + 1, sizeof(ListItem));
    details += *details == ':';
    details += strspn(details, " \t");
    list->items[list->count++] = (ListItem){entry, {details, strcspn(details, "\n")}, line};
    return true;
}

static bool refuse(const char *words, size_t line, Error *error)
{
    return FAIL(error, "line %zu: \"%.*s\" is not a time like 12.34, 1:02.33, 14.34+ or DNF", line,
                min_int((int)strcspn(words, ",\n"), 40), words);
}

/* No move has four letters in a row, but a heading or a signature has. */
static bool is_prose(const char *line)
{
    int run = 0;
    for (; !strchr("\n", *line) && run < 4; line++)
        run = isalpha((unsigned char)*line) || *line & 0x80 ? run + 1 : 0;
    return run == 4;
}

/* Whether a line that is no solve was meant as one, so that passing over it would lose a solve. */
static bool is_damaged_solve(const TimeList *list, const char *content, size_t number,
                             bool after_scramble)
{
    const ListItem *last = list->count > 0 ? &list->items[list->count - 1] : NULL;
    const char *after_digits = content + strspn(content, "0123456789");
    /* A relay's scrambles are numbered too, as in "2) R U". */
    if (list_after_number(content))
        return *after_digits == '.' || !after_scramble;
    if (list->numbered)
        return false;
    bool one_word = strcspn(content, " \n") == strcspn(content, "\n");
    if (last && !after_scramble && last->line + 1 == number && one_word)
        return true;
    /* A scramble may go on with 3Rw, and CubeTime lists phases as "1: +4.00". */
    if (!is_digit(content[*content == '(']) || is_prose(content) ||
        (after_scramble && (*content == '(' || isupper((unsigned char)*after_digits))) ||
        starts_with(after_digits, ": "))
        return false;
    return last || (one_word && strcspn(content, ".\n") < strcspn(content, "\n"));
}

/* A line that is no solve goes on with a long scramble, or else is a heading. */
static bool read_other_line(TimeList *list, const char *line, size_t number, Error *error)
{
    const char *content = content_of(line);
    Span *details = list->count > 0 ? &list->items[list->count - 1].details : NULL;
    bool follows = details && details->length > 0 && details->start + details->length + 1 == line;
    if (strchr("\n", *content))
        return true;
    if (is_damaged_solve(list, content, number, follows))
        return refuse(content, number, error);
    if (follows && !is_prose(content))
        details->length = (size_t)(line_end(line) - details->start);
    return true;
}

static bool read_run(TimeList *list, const char *next, size_t number, Error *error)
{
    for (ListEntry entry; list_entry_read(next, &entry); next = after_gap(entry.end)) {
        if (!add_item(list, next, "", number, error))
            return false;
    }
    return strchr("\n", *next) || refuse(next, number, error);
}

static bool read_line(TimeList *list, const char *line, size_t number, Error *error)
{
    const char *content = content_of(line);
    const char *run = list->numbered ? NULL : find_run(content);
    if (run)
        return read_run(list, run, number, error);
    const char *start = list->numbered ? list_after_number(content) : content;
    ListEntry entry;
    if (!start || !list_entry_read(start, &entry))
        return read_other_line(list, line, number, error);
    /* What follows is no scramble, but more of a run that has a mistake in it. */
    if (!list->numbered &&
        (*entry.end == ',' || list_entry_read(after_gap(entry.end), &(ListEntry){0})))
        return read_run(list, start, number, error);
    list->last_number = list->numbered ? strtol(content, NULL, 10) : 0;
    list->first_number = list->count == 0 ? list->last_number : list->first_number;
    return add_item(list, start, entry.end, number, error);
}

bool time_list_find(TimeList *list, const char *text, Error *error)
{
    add_plain(text, SIZE_MAX, &list->text);
    text = text_string(&list->text);
    for (const char *line = text; *line && !list->numbered; line = line_after(line))
        list->numbered = is_numbered_solve(content_of(line));
    size_t number = 1;
    for (const char *line = text; *line; line = line_after(line), number++) {
        if (!read_line(list, line, number, error))
            return false;
    }
    return true;
}

void time_list_free(TimeList *list)
{
    text_free(&list->text);
    free(list->items);
}
