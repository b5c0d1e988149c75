/* How a screen writes solves and changes to them. Both go through app_write, so they return at once
 * and are tried again where they fail. What is still unwritten on leaving is printed as CSV. */
#pragma once

#include "records/record_list.h"
#include "ui/app.h"

/* Keeps a copy of the solve, and fills in its id. */
void keep_solve(App *app, Record *record);

/* `record` has the solve's id and the new value. To delete a solve, that is
 * `keep_change(app, &(Record){.id = id, .deleted = true}, CHANGE_DELETED)`. */
void keep_change(App *app, const Record *record, ChangeKind kind);
void keep_group_edit(App *app, const GroupEdit *edit);

/* A query for the records as they will be once these edits are written. Any thread may use it. */
RecordQuery solve_query(const App *app);
void solve_query_free(RecordQuery *query);
