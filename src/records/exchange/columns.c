#include "records/exchange/columns.h"

#include "base/memory.h"
#include "base/number.h"
#include "records/exchange/date_cell.h"
#include "records/exchange/spreadsheet.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    return row->cells[column] ? row->cells[column] : "";
}

static bool skip(const char **next, const char *word)
{
    *next += strspn(*next, " ");
    return strncasecmp(*next, word, strlen(word)) == 0 && (*next += strlen(word));
}

void penalty_add_cell(Penalty penalty, Text *text)
{
    text_add(text, penalty == PENALTY_NONE ? "OK" : penalty & PENALTY_DNF ? "DNF" : "");
    if (penalty_time(penalty) > 0)
        text_printf(text, "%splus %d%s", penalty & PENALTY_DNF ? " " : "",
                    (int)(penalty_time(penalty) / 1000),
                    penalty & PENALTY_LATE_START ? " (late start)" : "");
}

/* Reads what penalty_add_cell writes, also with + for "plus". */
static bool read_penalty_words(const char *cell, Penalty *penalty)
{
    *penalty = skip(&cell, "DNF") ? PENALTY_DNF : PENALTY_NONE;
    if (!skip(&cell, "plus") && !skip(&cell, "+"))
        return !*cell || (!*penalty && strcasecmp(cell, "OK") == 0);
    char *end;
    long seconds = strtol(cell, &end, 10);
    cell = end;
    bool late = skip(&cell, "(late start)");
    long judged = seconds / 2 - late;
    if (*cell || seconds <= 0 || seconds % 2 != 0 || judged > MAX_PLUS_TWOS)
        return false;
    *penalty |= (Penalty)judged * PENALTY_PLUS_TWO | (late ? PENALTY_LATE_START : 0);
    return true;
}

/* Twisty Timer's codes. Cubic Timer adds 100 for each +2 of a multi-blind attempt. */
static bool read_penalty_code(const char *cell, Penalty *penalty)
{
    static const Penalty codes[] = {PENALTY_NONE, PENALTY_PLUS_TWO, PENALTY_DNF};
    int64_t code;
    if (!spreadsheet_number(cell, 0, 99999, &code) || code % 100 >= (int)COUNT_OF(codes))
        return false;
    *penalty = codes[code % 100];
    if (*penalty != PENALTY_PLUS_TWO)
        *penalty |= (Penalty)min_int((int)(code / 100), MAX_PLUS_TWOS) * PENALTY_PLUS_TWO;
    return true;
}

/* Besides what time_parse reads, Twisty Timer writes "1h 2:03.45" and, for a solve that has no
 * time, "--". Cubic Timer writes a multi-blind result as "2/3 10:00". */
static bool read_shown_time(Row *row, Error *error)
{
    enum { HOUR = 3600000, MOST_HOUR_DIGITS = 2 };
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
    const char *cell = cell_of(row, COLUMN_PENALTY);
    if (milliseconds ? !spreadsheet_number(milliseconds, 0, INT64_MAX / 2, &record->time)
                     : !read_shown_time(row, error))
        return milliseconds &&
               FAIL(error, "the time \"%.40s\" is not whole milliseconds, like 18070",
                    milliseconds);
    if (milliseconds && !row->cells[COLUMN_SOURCE])
        score_take_from_milliseconds(record, &row->score);
    Penalty penalty;
    if (!read_penalty_code(cell, &penalty) && !read_penalty_words(cell, &penalty))
        return FAIL(error, "the penalty \"%.40s\" is not 0, 1 (for +2), 2 or DNF", cell);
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
    if (event)
        series_set_event(series, event);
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
    return read_series(row, reader->options, error) && read_time(row, error) &&
           date_cell_read(reader, cell_of(row, COLUMN_DATE), &row->solve, error) &&
           read_phases(row, error) && read_score(row, error) &&
           (marks_parse(cell_of(row, COLUMN_MARKS), &row->solve.record.marks) ||
            FAIL(error, "the marks \"%.40s\" are not known", row->cells[COLUMN_MARKS]));
}
