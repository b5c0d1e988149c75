#include "records/exchange/columns.h"

#include "base/memory.h"
#include "base/number.h"
#include "records/events.h"
#include "records/exchange/spreadsheet.h"

#include <ctype.h>
#include <inttypes.h>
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
        {"moves", COLUMN_MOVES},
        {"splits", COLUMN_SPLITS},
        {"source", COLUMN_SOURCE},
        {"marks", COLUMN_MARKS},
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

bool cell_needs_guard(const char *text)
{
    text += strspn(text, " \t\r\n");
    return *text && strchr("=+-@'", *text);
}

const char *penalty_cell(Penalty penalty)
{
    return penalty == PENALTY_NONE ? "OK" : penalty == PENALTY_DNF ? "DNF" : "plus 2";
}

static const char *words_of(const char *const *cells, Column column)
{
    const char *cell = cells[column] ? cells[column] : "";
    return cell + (cells[COLUMN_SOURCE] && *cell == '\'' && cell_needs_guard(cell + 1));
}

static bool read_penalty(const char *cell, Penalty *penalty, Error *error)
{
    static const Penalty codes[] = {PENALTY_NONE, PENALTY_PLUS_TWO, PENALTY_DNF};
    int64_t code = 0;
    bool coded = spreadsheet_number(cell, 0, COUNT_OF(codes) - 1, &code);
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        *penalty = codes[i];
        if (coded ? i == (size_t)code
                  : strcasecmp(cell, penalty_cell(*penalty)) == 0 ||
                        strcmp(cell, penalty_name(*penalty)) == 0)
            return true;
    }
    return FAIL(error, "the penalty \"%.40s\" is not 0, 1 (for +2), 2 or DNF", cell);
}

/* In every form the time includes its +2. */
static bool read_time(const char *const *cells, Record *record, Error *error)
{
    const char *milliseconds = cells[COLUMN_MILLISECONDS];
    if (milliseconds && !spreadsheet_number(milliseconds, 0, LONGEST_TIME, &record->time))
        return FAIL(error, "the time \"%.40s\" is not whole milliseconds, like 18070",
                    milliseconds);
    if (!milliseconds && !time_parse(cells[COLUMN_TIME], &record->time, &record->penalty, error))
        return false;
    Penalty penalty;
    if (!read_penalty(words_of(cells, COLUMN_PENALTY), &penalty, error))
        return false;
    if (penalty == PENALTY_PLUS_TWO && record->penalty == PENALTY_NONE)
        record->time -= PLUS_TWO;
    if (penalty > record->penalty)
        record->penalty = penalty;
    return record->time >= 0 || FAIL(error, "the time is shorter than the +2 that it includes");
}

static bool read_date(const char *cell, const ImportOptions *options, Milliseconds *date,
                      Error *error)
{
    /* Seconds since 1970 have nine or ten digits for centuries, and milliseconds twelve or more. */
    const int64_t fewest_seconds = 100000000, fewest_milliseconds = 1000 * fewest_seconds;
    bool zoned = false;
    if (!*cell || strcmp(cell, "0") == 0 || strcasecmp(cell, "N/A") == 0)
        return true;
    if (spreadsheet_number(cell, fewest_seconds, LATEST_MOMENT, date)) {
        *date *= *date < fewest_milliseconds ? 1000 : 1;
        return true;
    }
    Milliseconds other;
    bool day_first = timestamp_parse(cell, DAY_FIRST, date, &zoned);
    bool month_first = timestamp_parse(cell, MONTH_FIRST, &other, &zoned);
    if (day_first == month_first && (!day_first || *date != other))
        return FAIL(error, "the date \"%.40s\" %s; write it like 2026-03-14 18:05:09", cell,
                    day_first ? "could be day first or month first" : "cannot be read");
    *date = day_first ? *date : other;
    if (!zoned)
        *date = options->from_local(*date);
    return true;
}

/* csTimer gives the length of each phase; a record has the moments between them. */
static bool read_phases(const char *const *cells, Text *splits, Error *error)
{
    Milliseconds ended = 0;
    for (Column phase = COLUMN_PHASE; phase + 1 < COLUMN_KINDS; phase++) {
        if (!*words_of(cells, phase + 1) || !*words_of(cells, phase))
            break;
        Milliseconds length;
        Penalty none;
        if (!time_parse(cells[phase], &length, &none, error))
            return false;
        ended += length;
        text_printf(splits, "%s%" PRId64, splits->length > 0 ? " " : "", ended);
    }
    return true;
}

static bool read_series(const char *const *cells, const ImportOptions *options, Series *series,
                        Error *error)
{
    const char *source = words_of(cells, COLUMN_SOURCE);
    *series = (Series){.puzzle = options->puzzle, .source = SOURCE_IMPORTED};
    series->group = cells[COLUMN_GROUP] ? words_of(cells, COLUMN_GROUP) : options->group;
    if (cells[COLUMN_PUZZLE]) {
        if (!*cells[COLUMN_PUZZLE])
            return FAIL(error, "the puzzle is missing");
        series_set_event(series, words_of(cells, COLUMN_PUZZLE));
    }
    return !cells[COLUMN_SOURCE] || source_parse(source, &series->source) ||
           FAIL(error, "the source \"%.40s\" is not game, real or imported", source);
}

bool row_read(const char *const cells[COLUMN_KINDS], const ImportOptions *options, Record *record,
              Text *splits, Error *error)
{
    *record = (Record){.scramble = words_of(cells, COLUMN_SCRAMBLE),
                       .comment = words_of(cells, COLUMN_COMMENT),
                       .moves = words_of(cells, COLUMN_MOVES)};
    text_clear(splits);
    text_add(splits, words_of(cells, COLUMN_SPLITS));
    if (!read_time(cells, record, error) || !read_series(cells, options, &record->series, error) ||
        !read_date(words_of(cells, COLUMN_DATE), options, &record->date, error) ||
        !read_phases(cells, splits, error))
        return false;
    record->splits = text_string(splits);
    return marks_parse(words_of(cells, COLUMN_MARKS), &record->marks) ||
           FAIL(error, "the marks \"%.40s\" are not known", cells[COLUMN_MARKS]);
}
