#include "records/groups.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "cli/record_report.h"
#include "cli/report.h"
#include "os/clock.h"
#include "os/store.h"

#include <stdlib.h>
#include <string.h>

static const char *const option_names[GROUP_ACTION_COUNT] = {
    [GROUP_NEW] = "new",   [GROUP_RENAME] = "rename", [GROUP_MERGE] = "merge",
    [GROUP_MOVE] = "move", [GROUP_DELETE] = "delete", [GROUP_RESTORE] = "restore",
    [GROUP_UNDO] = "undo"};

typedef struct {
    const Invocation *invocation;
    GroupAction action; /* GROUP_ACTION_COUNT to list them. */
    const char *value;  /* Of the action's option. */
    Series event;
    bool names_event;
    Text answer;
} Request;

static bool is_of_event(const Request *request, const RecordView *view)
{
    return !view->together &&
           (!request->names_event || series_same_event(&view->series, &request->event));
}

static void add_group(const RecordView *view, bool deleted, bool json, Text *text)
{
    enum { EVENT_WIDTH = 18, GROUP_WIDTH = 24 };
    const Series *series = &view->series;
    size_t solves = deleted ? record_view_facts(view)->deleted_solves : view->count;
    if (json) {
        text_add_json(text,
                      json_pack("{so so so sI sb}", "puzzle", json_words(series_event_name(series)),
                                "event", json_words(series_event_id(series)), "group",
                                json_words(series_group_name(series)), "solves", (json_int_t)solves,
                                "deleted", deleted));
    } else {
        if (text->length == 0)
            text_printf(text, "%-*s%-*s%7s\n", EVENT_WIDTH, "event", GROUP_WIDTH, "group",
                        "solves");
        report_add_padded(text, series_event_title(series), EVENT_WIDTH);
        report_add_padded(text, series_group_name(series), GROUP_WIDTH);
        text_printf(text, "%7zu%s", solves, deleted ? "  deleted; --restore brings it back" : "");
    }
    text_add(text, "\n");
}

static void list_groups(Request *request, const Records *records)
{
    bool json = option_value(request->invocation, "json") != NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (is_of_event(request, view) && record_view_is_group(view))
            add_group(view, false, json, &request->answer);
        if (is_of_event(request, view) && record_view_facts(view)->deleted)
            add_group(view, true, json, &request->answer);
    }
    if (request->answer.length == 0 && !json)
        text_add(&request->answer, "No groups yet. `cube groups --new NAME` makes one.\n");
}

static bool find_group(const Request *request, const Records *records, Series *group, Error *error)
{
    bool deleted = request->action == GROUP_RESTORE;
    const char *name = request->value;
    Suggestion nearest = {.typed = name};
    const RecordView *found = NULL;
    for (size_t i = 0; i < records->view_count; i++) {
        const RecordView *view = &records->views[i];
        if (!is_of_event(request, view) ||
            !(deleted ? record_view_facts(view)->deleted : record_view_is_group(view)))
            continue;
        suggestion_offer(&nearest, series_group_name(&view->series));
        if (strcmp(series_group_name(&view->series), name) != 0)
            continue;
        if (found && !series_same_event(&found->series, &view->series))
            return FAIL(
                error,
                "both %s and %s have a group '%.200s'; say which with --event, as in --event %s",
                series_event_title(&found->series), series_event_title(&view->series), name,
                series_event_id(&view->series));
        found = view;
    }
    const char *kind = deleted ? "deleted group" : "group";
    if (!found && nearest.best)
        return FAIL(error, "there is no %s '%.200s'; did you mean '%.200s'?", kind, name,
                    nearest.best);
    if (!found)
        return FAIL(error, "there is no %s '%.200s'; `cube groups` lists them", kind, name);
    *group = found->series;
    return true;
}

/* Marks the solves of a list like "7,12-15". A range passes over deleted solves. */
static bool mark_numbers(const char *numbers, const RecordList *list, bool *marked, Error *error)
{
    for (const char *next = numbers;; next++) {
        char *end;
        bool read = is_digit(*next);
        unsigned long long first = strtoull(next, &end, 10), last = first;
        if (*end == '-' && is_digit(end[1]))
            last = strtoull(end + 1, &end, 10);
        if (!read || (*end && *end != ',') || last < first)
            return FAIL(error, "'%.40s' is not solves' numbers, like 7 or 7,12-15", numbers);
        if (first == 0 || last > list->count || (first == last && list->entries[first - 1].deleted))
            return FAIL(error, "there is no solve number %llu; `cube records --list` shows them",
                        first == 0 ? 0 : last);
        for (size_t i = (size_t)first - 1; i < last; i++)
            marked[i] = !list->entries[i].deleted;
        if (!*(next = end))
            return true;
    }
}

static void add_id(void *ids, const Record *record)
{
    solve_ids_add(ids, record->id);
}

/* Gives the event of the marked solves, and adds their ids. */
static bool gather_solves(const Request *request, const RecordList *list, const bool *marked,
                          Series *event, Text *ids, Error *error)
{
    uint32_t *indices = allocate(list->count, sizeof *indices);
    size_t count = 0;
    bool alike = true;
    for (size_t i = 0; i < list->count && alike; i++) {
        const Series *series = &list->series.items[list->entries[i].series];
        if (!marked[i] || (request->names_event && !series_same_event(series, &request->event)))
            continue;
        alike = count == 0 || series_same_event(series, event) ||
                FAIL(error, "these are solves of both %s and %s; --event takes those of one",
                     series_event_title(event), series_event_title(series));
        /* One solve from the game is enough to have the move refused. */
        if (count == 0 || series->source == SOURCE_GAME)
            *event = *series;
        indices[count++] = (uint32_t)i;
    }
    bool gathered = alike && (count > 0 || FAIL(error, "none of those is a solve to move")) &&
                    record_list_visit(list, indices, count, add_id, ids, error);
    free(indices);
    return gathered;
}

static bool choose_solves(const Request *request, const RecordList *list, GroupEdit *edit,
                          Text *ids, Error *error)
{
    bool *marked = allocate(list->count, sizeof *marked);
    bool chosen = mark_numbers(request->value, list, marked, error) &&
                  gather_solves(request, list, marked, &edit->group, ids, error);
    edit->solves = text_string(ids);
    free(marked);
    return chosen;
}

static bool write_edit(const GroupEdit *edit, Error *error)
{
    return record_edit_write(state_store(), &(RecordEdit){.kind = CHANGE_GROUP, .group = *edit},
                             error);
}

static bool take_back(Request *request, const Records *records, Error *error)
{
    const GroupEdit *latest = group_history_undoable(&records->list.changes.groups, NULL);
    if (!latest)
        return FAIL(error, "there is no change to a group to take back");
    text_add(&request->answer, "Taken back: ");
    group_edit_describe(latest, &request->answer);
    text_add(&request->answer, ".\n");
    return write_edit(&(GroupEdit){GROUP_UNDO, latest->group, .id = latest->id}, error);
}

static bool change(Request *request, const Records *records, Error *error)
{
    const Invocation *invocation = request->invocation;
    GroupEdit edit = {request->action, request->event,
                      .target = invocation->operand_count > 0 ? invocation->operands[0] : ""};
    edit.group.group = request->value;
    if (edit.action == GROUP_NEW && !request->names_event)
        group_take_event_from_name(&edit.group);
    Text ids = {0};
    bool done =
        (edit.action == GROUP_NEW ||
         (edit.action == GROUP_MOVE ? choose_solves(request, &records->list, &edit, &ids, error)
                                    : find_group(request, records, &edit.group, error))) &&
        group_edit_prepare(records, &edit, clock_fresh_seed(), error) && write_edit(&edit, error);
    if (done) {
        text_add(&request->answer, "In ");
        text_add_safe(&request->answer, series_event_title(&edit.group));
        text_add(&request->answer, ", ");
        group_edit_describe(&edit, &request->answer);
        text_add(&request->answer, ". `cube groups --undo` takes that back.\n");
    }
    text_free(&ids);
    return done;
}

static int read_request(const Invocation *invocation, Request *request)
{
    *request = (Request){.invocation = invocation, .action = GROUP_ACTION_COUNT};
    for (GroupAction action = 0; action < GROUP_ACTION_COUNT; action++) {
        if (!option_value(invocation, option_names[action]))
            continue;
        if (request->value)
            return usage_error(invocation, "make one change at a time");
        request->action = action;
        request->value = option_value(invocation, option_names[action]);
    }
    GroupAction action = request->action;
    bool has_target = action == GROUP_RENAME || action == GROUP_MERGE || action == GROUP_MOVE;
    if (has_target && invocation->operand_count == 0)
        return usage_error(invocation,
                           "--%s also needs the name that the solves are to have, after '%.40s'",
                           option_names[action], request->value);
    if (!has_target && invocation->operand_count > 0)
        return usage_error(invocation, "'%.40s' was not expected here", invocation->operands[0]);
    request->names_event = option_value(invocation, "event") || invocation->puzzle_given;
    bool read = action == GROUP_NEW ? option_event(invocation, &request->event)
                                    : option_any_event(invocation, &request->event);
    return read ? EXIT_DONE : EXIT_USAGE;
}

static int run(const Invocation *invocation)
{
    Request request;
    if (read_request(invocation, &request) != EXIT_DONE)
        return EXIT_USAGE;
    Records *records = records_load_or_report((RecordQuery){.store = state_store()});
    if (!records)
        return EXIT_FAILED;
    Error error = {0};
    bool done = true;
    if (request.action == GROUP_ACTION_COUNT)
        list_groups(&request, records);
    else
        done = (request.action == GROUP_UNDO ? take_back : change)(&request, records, &error);
    records_free(records);
    if (!done || (request.value && option_value(invocation, "json")))
        text_clear(&request.answer);
    print_text(&request.answer);
    return done ? EXIT_DONE : report_error(&error, NULL);
}

const Command groups_command = {
    .name = "groups",
    .rank = 113,
    .operands = "[NAME]",
    .summary = "List, rename, merge and delete your groups of solves.",
    .details =
        "A group (a session, in csTimer) belongs to one event. Where several events have a group "
        "of the same name, --event or -p says which. Nothing is ever erased: --undo takes back "
        "the latest change, and then the one before it, whether it was made here or on the screen.",
    .example = "cube groups --rename \"Session 2\" evenings",
    .options = {{"puzzle", 'p', "PUZZLE", "only this puzzle's ordinary event"},
                {"event", 0, "EVENT", "only this event, such as 333oh"},
                {"new", 0, "GROUP", "make an empty group: of the 3x3, or the event it names"},
                {"rename", 0, "GROUP", "call it NAME instead"},
                {"merge", 0, "GROUP", "put its solves into the group NAME"},
                {"move", 0, "NUMBERS", "put solves such as 7,12-15 into the group NAME"},
                {"delete", 0, "GROUP", "delete it, with its solves"},
                {"restore", 0, "GROUP", "bring a deleted group back"},
                {"undo", 0, NULL, "take back the latest of these changes"},
                {"json", 0, NULL, "list the groups as lines of JSON"}},
    .works_without_layers = true,
    .run = run,
};
