#include "records/groups.h"

#include "base/utf8.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_GROUP_NAME = 200 };

static bool group_exists(const Records *records, Series event, const char *name)
{
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (record_view_is_group(view) && series_same_event(&view->series, &event) &&
            strcmp(series_group_name(&view->series), name) == 0)
            return true;
    }
    return false;
}

void group_take_event_from_name(Series *group)
{
    /* csTimer numbers its sessions, so "2" is no 2x2. And a group "Roux" is for whole solves by
     * that method, although that is also csTimer's code for a drill. */
    if (strlen(group->group) < 2 || strcasecmp(group->group, "roux") == 0)
        return;
    Series named = *group;
    if (series_set_event(&named, group->group))
        *group = named;
}

bool group_check_name(const char *name, Error *error)
{
    if (!name[strspn(name, " ")])
        return FAIL(error, "a group needs a name");
    if (strlen(name) > LONGEST_GROUP_NAME)
        return FAIL(error, "a group's name has at most %d bytes", LONGEST_GROUP_NAME);
    for (const char *next = name; *next;) {
        uint32_t character = utf8_next(&next);
        if (character == UTF8_INVALID || character_width(character) < 0)
            return FAIL(error, "a group's name cannot hold control characters");
    }
    return strcmp(name, source_name(SOURCE_GAME)) != 0 ||
           FAIL(error, "'game' is kept for solves in the game");
}

static bool check_new_name(const Records *records, Series event, const char *name, Error *error)
{
    return group_check_name(name, error) &&
           (!group_exists(records, event, name) ||
            FAIL(error, "%s has a group '%s' already; two groups can be merged",
                 series_event_title(&event), name));
}

static bool check(const Records *records, const GroupEdit *edit, Error *error)
{
    const char *name = series_group_name(&edit->group);
    if (edit->action == GROUP_NEW)
        return check_new_name(records, edit->group, edit->group.group, error);
    if (edit->action == GROUP_DELETE || edit->action == GROUP_RESTORE)
        return true;
    if (edit->group.source == SOURCE_GAME || strcmp(edit->target, source_name(SOURCE_GAME)) == 0)
        return FAIL(error,
                    "solves in the game stay in their own group, 'game', and no others join them");
    if (edit->action == GROUP_RENAME)
        return check_new_name(records, edit->group, edit->target, error);
    bool exists = group_exists(records, edit->group, edit->target);
    if (edit->action == GROUP_MOVE)
        return exists || group_check_name(edit->target, error);
    if (strcmp(name, edit->target) == 0)
        return FAIL(error, "a group cannot be merged with itself");
    return exists || FAIL(error, "%s has no group '%.200s' to merge into",
                          series_event_title(&edit->group), edit->target);
}

bool group_edit_prepare(const Records *records, GroupEdit *edit, uint64_t salt, Error *error)
{
    edit->id = record_id(records->list.changes.groups.count, salt);
    return check(records, edit, error);
}

static void add_quoted(const char *before, const char *name, Text *text)
{
    text_printf(text, "%s '", before);
    text_add_safe(text, name);
    text_add(text, "'");
}

void group_edit_describe(const GroupEdit *edit, Text *text)
{
    static const char *const words[GROUP_ACTION_COUNT][2] = {
        [GROUP_NEW] = {"made"},         [GROUP_RENAME] = {"renamed", " to"},
        [GROUP_DELETE] = {"deleted"},   [GROUP_MERGE] = {"merged", " into"},
        [GROUP_RESTORE] = {"restored"}, [GROUP_MOVE] = {NULL, " to"}};
    if (edit->action == GROUP_MOVE) {
        int64_t count = 1;
        for (const char *next = edit->solves; (next = strchr(next, ' ')); next++)
            count++;
        text_printf(text, "moved %d solve%s", (int)count, plural(count));
    } else {
        add_quoted(words[edit->action][0], series_group_name(&edit->group), text);
    }
    if (words[edit->action][1])
        add_quoted(words[edit->action][1], edit->target, text);
}
