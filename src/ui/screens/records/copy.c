/* A result as cubers post it: the figure, and then each solve with its scramble. */
#include "ui/screens/records/records_screen.h"

/* The row of the earliest solve in the average that ends with the selected one. */
static int earliest_row(const SolveList *solves, Statistic statistic)
{
    int row = solves->row;
    for (size_t left = statistic_size(statistic) - 1; left > 0;)
        left -= entry_counts(solve_list_entry(solves, ++row));
    return row;
}

void records_copy(void *self, int statistic)
{
    const SolveList *solves = self;
    ResultUnit unit = solves->view->figures.unit;
    const char *name = statistic_name((Statistic)statistic);
    Result result = statistic == STATISTIC_SINGLE
                        ? entry_result(solve_list_entry(solves, solves->row), unit)
                        : record_view_average(solves->view, solve_list_place(solves, solves->row),
                                              (Statistic)statistic);
    if (result == RESULT_NONE) {
        app_say(solves->app, PEN_TEXT, "No %s ends with this solve.", name);
        return;
    }
    Text text = {0};
    text_printf(&text, "%s %s: %s", series_event_title(&solves->view->series), name,
                result_name_in(unit, result).text);
    Record record;
    int row = earliest_row(solves, (Statistic)statistic);
    for (; row >= solves->row && solve_list_fetch(solves, row, &record); row--) {
        if (entry_counts(solve_list_entry(solves, row)) || statistic == STATISTIC_SINGLE)
            text_printf(&text, "\n%-10s  %s", record_result_name(&record, unit).text,
                        record.scramble);
        record_free(&record);
    }
    if (row < solves->row)
        app_copy(solves->app, text_string(&text));
    text_free(&text);
}
