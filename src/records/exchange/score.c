#include "records/exchange/score.h"

#include "base/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 3, MOST_READ_CUBES = 999 };

static bool is_event(const Record *record, const char *id)
{
    return strcmp(or_empty(record->series.event), id) == 0;
}

static bool read_count(const char **next, long *count)
{
    size_t digits = strspn(*next, "0123456789");
    *count = strtol(*next, NULL, 10);
    *next += digits;
    return digits > 0 && digits <= MOST_DIGITS;
}

static void set_cubes(Record *record, Score *score, long solved, long attempted)
{
    snprintf(score->text, sizeof score->text, "%hu/%hu", (unsigned short)solved,
             (unsigned short)attempted);
    record->score = score->text;
}

static void set_moves(Record *record, Score *score, long moves)
{
    snprintf(score->text, sizeof score->text, "%hu", (unsigned short)moves);
    record->score = score->text;
}

const char *score_read(const char *text, Record *record, Score *score)
{
    long first, attempted;
    if (!read_count(&text, &first))
        return NULL;
    if (is_event(record, "333fm")) {
        skip_word(&text, "moves");
        set_moves(record, score, first);
        return text;
    }
    if (!is_event(record, "333mbf") || !(skip_word(&text, "/") || skip_word(&text, "of ")) ||
        !read_count(&text, &attempted) || first > attempted)
        return NULL;
    set_cubes(record, score, first, attempted);
    return text;
}

void score_add_cell(const char *score, Text *text)
{
    char *end;
    unsigned long first = strtoul(score, &end, 10);
    if (*end == '/')
        text_printf(text, "%lu of %lu", first, strtoul(end + 1, NULL, 10));
    else if (end > score)
        text_printf(text, "%lu moves", first);
}

void score_take_from_comment(Record *record, Score *score)
{
    const char *next = skip_blanks(record->comment);
    if (record->score || !skip_word(&next, "["))
        return;
    next = score_read(next, record, score);
    if (next && skip_word(&next, "]"))
        record->comment = starts_with(next, ", ") ? next + strlen(", ") : next;
    else
        record->score = NULL;
}

void score_add_with_comment(const Record *record, Text *text)
{
    if (*record->score)
        text_printf(text, "[%s%s]%s", record->score, strchr(record->score, '/') ? "" : " moves",
                    *record->comment ? ", " : "");
    text_add(text, record->comment);
}

/* A move counts as a second. Multi-blind is, from the highest digits down, 1000 less the points,
 * then six digits of seconds and three of cubes missed. */
void score_take_from_milliseconds(Record *record, Score *score)
{
    const int64_t packed = record->time, points_place = 1000000000;
    if (is_event(record, "333fm") && packed > 0 && packed % 1000 == 0 && packed < 1000000)
        set_moves(record, score, (long)(packed / 1000));
    if (!is_event(record, "333mbf") || packed < points_place)
        return;
    int64_t missed = packed % 1000, solved = 1000 - packed / points_place + missed;
    if (solved >= 0 && solved + missed <= MOST_READ_CUBES) {
        set_cubes(record, score, (long)solved, (long)(solved + missed));
        record->time = packed % points_place - missed;
    }
}
