/* The records in other programs' forms. Importing either gives the same figures again. */
#pragma once

#include "records/exchange/cstimer_moves.h"
#include "records/record.h"
#include "records/series_table.h"

void export_csv_header(Text *text);
void export_csv_row(const Record *record, Text *text);

/* csTimer has no marks, so solves with each set of them get a session of their own, where they
 * spoil no average. To hold no solves, the export goes through them once for each set:
 *
 *     CstimerExport export = {0};
 *     do {
 *         (for each solve, group by group) cstimer_export_add(&export, solve, &text);
 *     } while (cstimer_export_next_pass(&export));
 *     cstimer_export_end(&export, &text);
 */
typedef struct {
    unsigned marks, next_marks; /* Of this pass, and the lowest set above it that has been seen. */
    SeriesTable series;
    struct ExportedSession *sessions;
    size_t session_count, capacity;
    Respeller respeller;
    Text scratch;
} CstimerExport;

void cstimer_export_add(CstimerExport *export, const Record *record, Text *text);
bool cstimer_export_next_pass(CstimerExport *export);

/* Adds the rest of the file, and releases the export. */
void cstimer_export_end(CstimerExport *export, Text *text);
