#include "ui/widgets/solve_edits.h"

#include "base/memory.h"
#include "records/exchange/export.h"

#include <stdlib.h>

typedef struct {
    RecordEdit edit;
    bool tried;
} EditWrite;

static bool is_in_file(const Store *store, RecordId id, bool *found, Error *error)
{
    RecordScan scan = record_scan_open(store);
    while (!*found && record_scan_next(&scan))
        *found = scan.record.id == id;
    return record_scan_close(&scan, error);
}

/* A write that failed may have reached the file all the same. That does no harm to a change, but a
 * solve must not be added twice. */
static bool write_edit(const Store *store, void *data, Error *error)
{
    EditWrite *write = data;
    bool written = false;
    if (write->tried && write->edit.kind == CHANGE_NEW_SOLVE &&
        !is_in_file(store, write->edit.record.id, &written, error))
        return false;
    write->tried = true;
    return written || record_edit_write(store, &write->edit, error);
}

static void release_edit(void *data)
{
    record_edit_free(&((EditWrite *)data)->edit);
}

RecordQuery solve_query(const App *app)
{
    RecordEdit *edits = NULL;
    size_t count = 0, capacity = 0, cursor = 0;
    for (const EditWrite *write; (write = app_next_unwritten(app, write_edit, &cursor));) {
        edits = reserve(edits, &capacity, count + 1, sizeof *edits);
        edits[count++] = record_edit_copy(&write->edit);
    }
    return (RecordQuery){.store = app->store, .unwritten = edits, .unwritten_count = count};
}

void solve_query_free(RecordQuery *query)
{
    for (size_t i = 0; i < query->unwritten_count; i++)
        record_edit_free(&query->unwritten[i]);
    free(query->unwritten);
}

static bool adds_solve(const RecordQuery *query, RecordId id)
{
    for (size_t i = 0; i < query->unwritten_count; i++) {
        if (query->unwritten[i].kind == CHANGE_NEW_SOLVE && query->unwritten[i].record.id == id)
            return true;
    }
    return false;
}

/* Each new solve is printed as the changes after it have left it. */
static void describe_edits(const App *app, const void *first, Text *farewell)
{
    (void)first;
    RecordQuery query = solve_query(app);
    Changes changes = {0};
    size_t count = 0, lost_changes = 0;
    Record *solves = allocate(query.unwritten_count, sizeof *solves);
    for (size_t i = 0; i < query.unwritten_count; i++) {
        changes_add(&changes, &query.unwritten[i], i);
        lost_changes += !adds_solve(&query, query.unwritten[i].record.id);
    }
    changes_sort(&changes);
    for (size_t i = 0; i < query.unwritten_count; i++) {
        solves[count] = query.unwritten[i].record;
        changes_apply(&changes, &solves[count], i);
        count += query.unwritten[i].kind == CHANGE_NEW_SOLVE && !solves[count].deleted;
    }
    if (lost_changes > 0)
        text_printf(farewell, "Not saved: %zu change%s to earlier solves.\n", lost_changes,
                    plural((int64_t)lost_changes));
    if (count > 0) {
        text_printf(
            farewell,
            "To keep the solve%s, put these lines in a file and run `cube import FILE`:\n\n",
            plural((int64_t)count));
        export_csv_header(farewell);
        for (size_t i = 0; i < count; i++)
            export_csv_row(&solves[i], farewell);
        text_add(farewell, "\n");
    }
    free(solves);
    changes_free(&changes);
    solve_query_free(&query);
}

static void keep_edit(App *app, const RecordEdit *edit)
{
    EditWrite write = {.edit = record_edit_copy(edit)};
    app_write(app, (Write){write_edit, &write, sizeof write,
                           edit->kind == CHANGE_NEW_SOLVE ? "The solve could not be kept"
                                                          : "The change could not be kept",
                           .release = release_edit, .describe = describe_edits});
}

void keep_change(App *app, const Record *record, ChangeKind kind)
{
    keep_edit(app, &(RecordEdit){*record, .kind = kind});
}

void keep_group_edit(App *app, const GroupEdit *edit)
{
    keep_edit(app, &(RecordEdit){.kind = CHANGE_GROUP, .group = *edit});
}

void keep_solve(App *app, Record *record)
{
    record->id = record_own_id(record);
    keep_change(app, record, CHANGE_NEW_SOLVE);
}
