#include "puzzles/cube/cfop/cases.h"

#include "base/suggest.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *start;
    size_t length;
} Word;

CaseTitle case_title(const CaseSet *set, int index)
{
    const Case *item = &set->cases[index];
    CaseTitle title;
    snprintf(title.text, sizeof title.text, "%s %s%s%s", set->title, item->name,
             *item->nickname ? " · " : "", item->nickname);
    return title;
}

static Word trimmed(const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return (Word){start, (size_t)(end - start)};
}

static bool word_is(Word word, const char *name)
{
    return *name && strlen(name) == word.length && strncasecmp(word.start, name, word.length) == 0;
}

static int case_named(const CaseSet *set, Word word)
{
    for (int i = 0; i < set->count; i++)
        if (word_is(word, set->cases[i].name))
            return i;
    return NO_CASE;
}

int case_index(const CaseSet *set, const char *name)
{
    return case_named(set, (Word){name, strlen(name)});
}

static bool choose_range(const CaseSet *set, Word word, bool *chosen)
{
    const char *dash = memchr(word.start, '-', word.length);
    if (!dash)
        return false;
    int first = case_named(set, trimmed(word.start, dash));
    int last = case_named(set, trimmed(dash + 1, word.start + word.length));
    if (first == NO_CASE || last < first)
        return false;
    for (int i = first; i <= last; i++)
        chosen[i] = true;
    return true;
}

static bool choose_named(const CaseSet *set, Word word, bool *chosen)
{
    bool found = false;
    for (int i = 0; i < set->count; i++) {
        const Case *item = &set->cases[i];
        if (word_is(word, item->name) || word_is(word, item->nickname) ||
            word_is(word, item->group) || word_is(word, "all"))
            found = chosen[i] = true;
    }
    return found;
}

static bool refuse(const CaseSet *set, Word word, size_t offset, Error *error)
{
    char typed[sizeof(CaseTitle)];
    snprintf(typed, sizeof typed, "%.*s", (int)word.length, word.start);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < set->count; i++) {
        if (*set->cases[i].nickname)
            suggestion_offer(&suggestion, set->cases[i].nickname);
        suggestion_offer(&suggestion, set->cases[i].group);
    }
    size_t length = word.length ? word.length : 1;
    if (suggestion.best && word.length > 2)
        return FAIL_AT(error, offset, length, "%s has no case '%s'; did you mean '%s'?", set->title,
                       typed, suggestion.best);
    return FAIL_AT(error, offset, length, "%s has no case '%s'; they run from %s to %s", set->title,
                   typed, set->cases[0].name, set->cases[set->count - 1].name);
}

bool cases_parse(const CaseSet *set, const char *list, bool chosen[MAX_CASES], Error *error)
{
    memset(chosen, 0, MAX_CASES * sizeof *chosen);
    for (const char *item = list;; item++) {
        const char *end = item + strcspn(item, ",");
        Word word = trimmed(item, end);
        if (!choose_named(set, word, chosen) && !choose_range(set, word, chosen))
            return refuse(set, word, (size_t)(word.start - list), error);
        if (!*end)
            return true;
        item = end;
    }
}
