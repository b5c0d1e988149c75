/* A result as cubers post it: the figure, and then each solve with its scramble. */
#include "ui/screens/records/ledger.h"

/* The rows of the solves in an average that ends on the chosen row, the latest first. */
static int gather_rows(const Ledger *ledger, Statistic statistic, int rows[LONGEST_AVERAGE])
{
    int count = 0;
    const RecordEntry *entry;
    for (int row = ledger->row;
         (size_t)count < statistic_size(statistic) && (entry = ledger_entry(ledger, row)); row++) {
        if (!entry->marks || statistic == STATISTIC_SINGLE)
            rows[count++] = row;
    }
    return count;
}

static bool add_solve(Ledger *ledger, int row, Text *text)
{
    Record record;
    if (!ledger_fetch(ledger, ledger_number(ledger, ledger_entry(ledger, row)), &record))
        return false;
    text_printf(text, "\n%-10s  %s", solve_name(record.time, record.penalty).text, record.scramble);
    record_free(&record);
    return true;
}

void ledger_copy(void *self, int statistic)
{
    Ledger *ledger = self;
    const Shelf *shelf = &ledger->shelf;
    const char *name = statistic_name((Statistic)statistic);
    Result result =
        statistic == STATISTIC_SINGLE
            ? entry_result(ledger_entry(ledger, ledger->row))
            : timeline_average(&shelf->timeline, shelf->timeline.count - 1 - ledger->row,
                               (Statistic)statistic);
    if (result == RESULT_NONE) {
        app_say(ledger->app, PEN_TEXT, "No %s ends with this solve.", name);
        return;
    }
    Text text = {0};
    text_printf(&text, "%s %s: %s", series_event_name(shelf->views[shelf->view].series), name,
                result_name(result).text);
    int rows[LONGEST_AVERAGE];
    bool whole = true;
    for (int i = gather_rows(ledger, (Statistic)statistic, rows); whole && i-- > 0;)
        whole = add_solve(ledger, rows[i], &text);
    if (whole)
        app_copy(ledger->app, text_string(&text));
    text_free(&text);
}
