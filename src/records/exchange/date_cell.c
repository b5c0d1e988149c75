#include "records/exchange/date_cell.h"

#include "records/exchange/spreadsheet.h"

#include <string.h>
#include <strings.h>

static bool take_nothing(void *context, const ForeignSolve *solve, Error *error)
{
    (void)context;
    (void)solve;
    (void)error;
    return true;
}

/* Reads the whole file once more, as the date that shows the order may be its last. */
static bool survey(ForeignReader *reader, Error *error)
{
    ForeignReader pass = *reader;
    pass.take = take_nothing;
    pass.surveying = true;
    bool read = reader->read_form(&pass, error);
    reader->orders_proven = pass.orders_proven;
    reader->surveyed = true;
    return read;
}

static bool settle_order(ForeignReader *reader, const char *cell, DateOrder *order, Error *error)
{
    Error later;
    bool whole = reader->surveyed || survey(reader, &later);
    *order = reader->orders_proven == 1U << DAY_FIRST ? DAY_FIRST : MONTH_FIRST;
    if (reader->orders_proven == 1U << *order)
        return true;
    return FAIL(error,
                "the date \"%.40s\" could be day first or month first, and %s; give "
                "--dates day-first or --dates month-first",
                cell,
                reader->orders_proven ? "the file has dates of both kinds"
                : whole               ? "no other date shows which"
                                      : "no date before the file's next mistake shows which");
}

static bool read_written(ForeignReader *reader, const char *cell, Milliseconds *date, bool *zoned,
                         Error *error)
{
    DateOrder order = reader->options->date_order;
    if (timestamp_parse(cell, order, date, zoned))
        return true;
    Milliseconds swapped;
    bool day_first = order == YEAR_FIRST && timestamp_parse(cell, DAY_FIRST, date, zoned);
    bool month_first = order == YEAR_FIRST && timestamp_parse(cell, MONTH_FIRST, &swapped, zoned);
    if (!day_first && !month_first)
        return FAIL(error, "the date \"%.40s\" cannot be read%s; write it like 2026-03-14 18:05:09",
                    cell,
                    order == YEAR_FIRST  ? ""
                    : order == DAY_FIRST ? " with the day first"
                                         : " with the month first");
    order = day_first ? DAY_FIRST : MONTH_FIRST;
    if (day_first != month_first)
        reader->orders_proven |= 1U << order;
    else if (*date != swapped && !reader->surveying && !settle_order(reader, cell, &order, error))
        return false;
    return timestamp_parse(cell, order, date, zoned);
}

bool date_cell_read(ForeignReader *reader, const char *cell, ForeignSolve *solve, Error *error)
{
    /* Seconds since 1970 have nine or ten digits for centuries, and milliseconds twelve or more. */
    const int64_t fewest_seconds = 100000000, fewest_milliseconds = 1000 * fewest_seconds;
    Milliseconds *date = &solve->record.date;
    if (!*cell || strcmp(cell, "0") == 0 || strcasecmp(cell, "N/A") == 0)
        return true;
    if (spreadsheet_number(cell, fewest_seconds, LATEST_MOMENT, date)) {
        *date *= *date < fewest_milliseconds ? 1000 : 1;
        return true;
    }
    bool zoned;
    if (!read_written(reader, cell, date, &zoned, error))
        return false;
    if (!zoned) {
        solve->local_time = *date;
        *date = sooner(reader->options->from_local(*date), LATEST_MOMENT);
    }
    return true;
}
