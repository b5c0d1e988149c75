#include "records/exchange/columns.h"

#include "base/memory.h"
#include "base/number.h"
#include "records/exchange/date_cell.h"
#include "records/exchange/penalty_cell.h"
#include "records/exchange/spreadsheet.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Column column_named(const char *name, size_t length)
{
    static const struct {
        const char *name;
        Column column;
    } known[] = {
        {"puzzle", COLUMN_PUZZLE},
        {"category", COLUMN_GROUP},
        {"group", COLUMN_GROUP},
        {"time", COLUMN_TIME},
        {"timemillis", COLUMN_MILLISECONDS},
        {"penalty", COLUMN_PENALTY},
        {"date", COLUMN_DATE},
        {"datemillis", COLUMN_DATE},
        {"scramble", COLUMN_SCRAMBLE},
        {"comment", COLUMN_COMMENT},
        {"notes", COLUMN_COMMENT},
        {"moves", COLUMN_MOVES},
        {"splits", COLUMN_SPLITS},
        {"source", COLUMN_SOURCE},
        {"marks", COLUMN_MARKS},
        {"score", COLUMN_SCORE},
        {"no", COLUMN_NUMBER},
        {"index", COLUMN_NUMBER},
    };
    char plain[16] = "";
    for (size_t from = 0, to = 0; from < length && to + 1 < sizeof plain; from++) {
        if (isalnum((unsigned char)name[from]))
            plain[to++] = (char)tolower((unsigned char)name[from]);
    }
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(plain, known[i].name) == 0)
            return known[i].column;
    }
    int64_t phase;
    if (*plain == 'p' && number_parse(plain + 1, 1, MAX_PHASES, &phase))
        return (Column)(COLUMN_PHASE + phase - 1);
    return COLUMN_OTHER;
}

static const char *cell_of(const Row *row, Column column)
{
    return or_empty(row->cells[column]);
}

/* Besides what time_parse reads, Twisty Timer writes "1h 2:03.45" and, for a solve that has no
 * time, "--". Cubic Timer writes a multi-blind result as "2/3 10:00". */
static bool read_shown_time(Row *row, Error *error)
{
    enum { MOST_HOUR_DIGITS = 2 };
    Record *record = &row->solve.record;
    const char *cell = row->cells[COLUMN_TIME];
    if (strcmp(cell, "--") == 0) {
        record->penalty = PENALTY_DNF;
        return true;
    }
    if (strchr(cell, '/')) {
        Series given = record->series;
        if (!row->cells[COLUMN_PUZZLE])
            series_set_event(&record->series, "333mbf");
        const char *time = score_read(cell, record, &row->score);
        cell = time ? time : cell;
        record->series = time ? record->series : given;
    }
    size_t digits = strspn(cell, "0123456789");
    bool has_hours = digits > 0 && digits <= MOST_HOUR_DIGITS && cell[digits] == 'h';
    Milliseconds hours = has_hours ? strtol(cell, NULL, 10) : 0;
    if (!time_parse(cell + (has_hours ? digits + 1 : 0), &record->time, &record->penalty, error))
        return false;
    record->time += hours * HOUR + penalty_time(record->penalty);
    return true;
}

/* In every form the time includes its +2s. */
static bool read_time(Row *row, Error *error)
{
    Record *record = &row->solve.record;
    const char *milliseconds = row->cells[COLUMN_MILLISECONDS];
    if (milliseconds && !spreadsheet_number(milliseconds, 0, INT64_MAX / 2, &record->time))
        return FAIL(error, "the time \"%.40s\" is not whole milliseconds, like 18070",
                    milliseconds);
    if (!milliseconds && !read_shown_time(row, error))
        return false;
    if (milliseconds && !row->cells[COLUMN_SOURCE])
        score_take_from_milliseconds(record, &row->score);
    Penalty penalty;
    if (!penalty_cell_read(cell_of(row, COLUMN_PENALTY), &penalty, error))
        return false;
    /* Where both the time and this column show a +2, it is the same one. */
    record->penalty =
        penalty | (penalty_time(penalty) > 0 ? record->penalty & PENALTY_DNF : record->penalty);
    record->time -= penalty_time(record->penalty);
    if (record->time > LONGEST_TIME)
        return FAIL(error, "the time is longer than the limit of 23 days");
    return record->time >= 0 || FAIL(error, "the time is shorter than the +2 that it includes");
}

/* csTimer shows one + for any number of +2s, but its phases add up to the time without them. */
static void count_plus_twos(Record *record, Milliseconds phases)
{
    enum { LOST_BY_CUTTING = 10 * MAX_PHASES };
    Milliseconds gap = record->time - phases, further = gap / PLUS_TWO;
    if (record->penalty == PENALTY_PLUS_TWO && phases > 0 && further > 0 &&
        further < MAX_PLUS_TWOS && gap % PLUS_TWO <= LOST_BY_CUTTING) {
        record->penalty += (Penalty)further * PENALTY_PLUS_TWO;
        record->time -= further * PLUS_TWO;
    }
}

/* csTimer gives the length of each phase; a record has the moments between them. */
static bool read_phases(Row *row, Error *error)
{
    text_clear(&row->splits);
    text_add(&row->splits, cell_of(row, COLUMN_SPLITS));
    Milliseconds ended = 0, length;
    for (Column phase = COLUMN_PHASE; phase < COLUMN_KINDS && *cell_of(row, phase); phase++) {
        if (phase > COLUMN_PHASE)
            text_printf(&row->splits, "%s%" PRId64, row->splits.length > 0 ? " " : "", ended);
        /* A lone phase only repeats the time, so it does no harm where it cannot be read. */
        if (!time_parse(row->cells[phase], &length, &(Penalty){0}, error))
            return phase == COLUMN_PHASE && !*cell_of(row, phase + 1);
        ended += length;
    }
    count_plus_twos(&row->solve.record, ended);
    row->solve.record.splits = text_string(&row->splits);
    return true;
}

static bool read_series(Row *row, const ImportOptions *options, Error *error)
{
    Series *series = &row->solve.record.series;
    const char *event = row->cells[COLUMN_PUZZLE], *source = row->cells[COLUMN_SOURCE];
    *series = options->series;
    row->solve.event_chosen = options->event_chosen && !event;
    if (row->cells[COLUMN_GROUP])
        series->group = row->cells[COLUMN_GROUP];
    if (event && !event[strspn(event, " \t\r\n")])
        return FAIL(error, "the puzzle is missing");
    if (event && strcmp(event, text_string(&row->event_name)) != 0) {
        text_clear(&row->event_name);
        text_add(&row->event_name, event);
        series_set_event(&row->event, text_string(&row->event_name));
    }
    if (event) {
        series->puzzle = row->event.puzzle;
        series->event = row->event.event;
    }
    return !source || source_parse(source, &series->source) ||
           FAIL(error, "the source \"%.40s\" is not game, real or imported", source);
}

static bool read_score(Row *row, Error *error)
{
    const char *cell = row->cells[COLUMN_SOURCE] ? cell_of(row, COLUMN_SCORE) : "";
    const char *rest = *cell ? score_read(cell, &row->solve.record, &row->score) : "";
    score_take_from_comment(&row->solve.record, &row->score);
    return (rest && !*rest) ||
           FAIL(error, "the score \"%.40s\" is not like \"2 of 3\" in 333mbf, or \"28\" in 333fm",
                cell);
}

bool row_read(Row *row, ForeignReader *reader, Error *error)
{
    row->solve = (ForeignSolve){.record = {.scramble = cell_of(row, COLUMN_SCRAMBLE),
                                           .comment = cell_of(row, COLUMN_COMMENT),
                                           .moves = cell_of(row, COLUMN_MOVES)}};
    if (row->cells[COLUMN_NUMBER] && !is_digit(*row->cells[COLUMN_NUMBER]) &&
        !*cell_of(row, COLUMN_SCRAMBLE) && !*cell_of(row, COLUMN_DATE))
        return FAIL(error, "it has no number, scramble or date; if it is a total, take it out");
    return read_series(row, reader->options, error) && read_time(row, error) &&
           date_cell_read(reader, cell_of(row, COLUMN_DATE), &row->solve, error) &&
           read_phases(row, error) && read_score(row, error) &&
           (marks_parse(cell_of(row, COLUMN_MARKS), &row->solve.record.marks) ||
            FAIL(error, "the marks \"%.40s\" are not known", row->cells[COLUMN_MARKS]));
}

void row_free(Row *row)
{
    text_free(&row->splits);
    text_free(&row->event_name);
}
