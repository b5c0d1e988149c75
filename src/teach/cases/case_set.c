#include "teach/cases/case_set.h"

#include "base/memory.h"
#include "base/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *start;
    size_t length;
} Word;

void case_set_free(CaseSet *set)
{
    if (!set)
        return;
    for (Case *item = set->cases; item && item < set->cases + set->count; item++) {
        free(item->name);
        free(item->nickname);
        free(item->group);
        free(item->aliases);
        free(item->id);
        alg_free(&item->algorithm);
    }
    free(set->cases);
    free(set);
}

static Word word_of(const char *string)
{
    return (Word){string, strlen(string)};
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

/* People write Antisune, anti-sune and Anti Sune. */
static bool sounds_like(Word typed, Word name)
{
    size_t i = 0, j = 0;
    for (;; i++, j++) {
        while (i < typed.length && strchr(" -", typed.start[i]))
            i++;
        while (j < name.length && strchr(" -", name.start[j]))
            j++;
        if (i == typed.length || j == name.length)
            return i == typed.length && j == name.length && name.length > 0;
        if (tolower((unsigned char)typed.start[i]) != tolower((unsigned char)name.start[j]))
            return false;
    }
}

/* "27" of "OLL 27", and "T" of "T perm". */
static Word bare_name(const CaseSet *set, Word word)
{
    static const char *const endings[] = {"perm", "perms"};
    const char *start = word.start, *end = start + word.length;
    size_t title = strlen(set->title);
    if (word.length > title && strncasecmp(start, set->title, title) == 0)
        start += title;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t length = strlen(endings[i]);
        if ((size_t)(end - start) > length && word_is((Word){end - length, length}, endings[i]))
            end -= length;
    }
    return trimmed(start, end);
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
    return case_named(set, word_of(name));
}

static bool is_called(const CaseSet *set, const Case *item, Word word)
{
    return sounds_like(word, word_of(item->name)) || sounds_like(word, word_of(item->nickname)) ||
           sounds_like(bare_name(set, word), word_of(item->name));
}

static bool is_in_group(const Case *item, Word word)
{
    for (const char *alias = item->aliases; *alias; alias += *alias == '/') {
        Word group = {alias, strcspn(alias, "/")};
        if (sounds_like(word, group))
            return true;
        alias += group.length;
    }
    return sounds_like(word, word_of(item->group));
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
        if (is_called(set, item, word) || is_in_group(item, word) ||
            is_in_group(item, bare_name(set, word)) || word_is(word, "all"))
            found = chosen[i] = true;
    }
    return found;
}

/* A range comes before a loose name, or 1-4 would be case 14. */
static bool choose(const CaseSet *set, Word word, bool *chosen)
{
    if (case_named(set, word) == NO_CASE && choose_range(set, word, chosen))
        return true;
    bool is_bad_range = isdigit((unsigned char)*word.start) &&
                        memchr(word.start, '-', word.length) && case_named(set, word) == NO_CASE;
    return !is_bad_range && choose_named(set, word, chosen);
}

static bool refuse(const CaseSet *set, Word word, size_t offset, Error *error)
{
    char typed[MAX_CASE_NAME];
    snprintf(typed, sizeof typed, "%.*s", (int)word.length, word.start);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < set->count; i++) {
        const char *words[] = {set->cases[i].nickname, set->cases[i].group, set->cases[i].name};
        for (size_t j = 0; j < COUNT_OF(words); j++)
            if (strlen(words[j]) > 2)
                suggestion_offer(&suggestion, words[j]);
    }
    size_t length = word.length ? word.length : 1;
    if (suggestion.best && word.length > 2)
        return FAIL_AT(error, offset, length, "%s has no case '%s'; did you mean '%s'?", set->title,
                       typed, suggestion.best);
    return FAIL_AT(error, offset, length, "%s has no case '%s'; they run from %s to %s", set->title,
                   typed, set->cases[0].name, set->cases[set->count - 1].name);
}

bool case_find(const CaseSet *set, const char *typed, int *index, Error *error)
{
    Word word = trimmed(typed, typed + strlen(typed));
    if ((*index = case_named(set, word)) != NO_CASE)
        return true;
    bool chosen[MAX_CASES] = {0};
    if (!choose(set, word, chosen))
        return refuse(set, word, 0, error);
    for (int i = 0; i < set->count; i++) {
        if (chosen[i] && *index != NO_CASE)
            return FAIL(error, "'%s' is several cases of %s; name one, such as %s", typed,
                        set->title, set->cases[*index].name);
        *index = chosen[i] ? i : *index;
    }
    return true;
}

bool cases_parse(const CaseSet *set, const char *list, bool chosen[MAX_CASES], Error *error)
{
    memset(chosen, 0, MAX_CASES * sizeof *chosen);
    for (const char *item = list;; item++) {
        const char *end = item + strcspn(item, ",");
        Word word = trimmed(item, end);
        if (!choose(set, word, chosen))
            return refuse(set, word, (size_t)(word.start - list), error);
        if (!*end)
            return true;
        item = end;
    }
}
