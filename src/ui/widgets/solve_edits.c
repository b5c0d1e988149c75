#include "ui/widgets/solve_edits.h"

#include "base/memory.h"
#include "records/exchange/export.h"
#include "records/records.h"

#include <stdlib.h>

typedef struct {
    Record record;
    bool is_new; /* Or else it is a change of this kind: */
    ChangeKind kind;
    bool tried;
} SolveEdit;

/* A write that failed may have reached the file all the same. That does no harm to a change, but a
 * solve must not be added twice. */
static bool write_edit(const Store *store, void *data, Error *error)
{
    SolveEdit *edit = data;
    if (!edit->is_new)
        return records_change(store, &edit->record, edit->kind, error);
    bool written = false;
    if (edit->tried && !records_contain(store, edit->record.id, &written, error))
        return false;
    edit->tried = true;
    Record record = edit->record;
    return written || records_add(store, &record, error);
}

static void release_edit(void *data)
{
    record_free(&((SolveEdit *)data)->record);
}

/* Each new solve is printed as the changes after it have left it. */
static void describe_edits(const App *app, const void *first, Text *farewell)
{
    (void)first;
    Record *solves = NULL;
    size_t count = 0, capacity = 0, lost_changes = 0, cursor = 0;
    for (const SolveEdit *edit; (edit = app_next_unwritten(app, write_edit, &cursor));) {
        size_t found = 0;
        while (found < count && solves[found].id != edit->record.id)
            found++;
        if (edit->is_new) {
            solves = reserve(solves, &capacity, count + 1, sizeof *solves);
            solves[count++] = edit->record;
        } else if (found < count) {
            record_take_change(&solves[found], &edit->record, edit->kind);
        } else {
            lost_changes++;
        }
    }
    size_t wanted = 0;
    for (size_t i = 0; i < count; i++) {
        if (!solves[i].deleted)
            solves[wanted++] = solves[i];
    }
    if (lost_changes > 0)
        text_printf(farewell, "Not saved: %zu change%s to earlier solves.\n", lost_changes,
                    plural((int64_t)lost_changes));
    if (wanted > 0) {
        text_printf(
            farewell,
            "To keep the solve%s, put these lines in a file and run `cube import FILE`:\n\n",
            plural((int64_t)wanted));
        export_csv(solves, wanted, farewell);
        text_add(farewell, "\n");
    }
    free(solves);
}

static void keep_edit(App *app, SolveEdit edit)
{
    app_keep(app,
             (Write){write_edit, &edit, sizeof edit,
                     edit.is_new ? "The solve could not be kept" : "The change could not be kept",
                     .release = release_edit, .describe = describe_edits});
}

void keep_solve(App *app, Record *record)
{
    record->id = record_own_id(record);
    keep_edit(app, (SolveEdit){.record = record_copy(record), .is_new = true});
}

void keep_change(App *app, const Record *record, ChangeKind kind)
{
    keep_edit(app, (SolveEdit){.record = record_copy(record), .kind = kind});
}
