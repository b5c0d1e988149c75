/* Rows that only look like CSV, as each timer leaves something unquoted or unescaped. */
#pragma once

#include "records/exchange/table_layout.h"

/* Where the row is laid out exactly as the table's own program writes one, fills in a cell for each
 * column and gives the row's end. Otherwise gives NULL, and the row is best read as CSV. */
const char *loose_row_read(const TableLayout *layout, const char *row, Text *cells);
