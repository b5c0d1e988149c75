#include "base/memory.h"
#include "records/exchange/export.h"
#include "records/exchange/penalty_cell.h"
#include "records/exchange/score.h"
#include "records/exchange/spreadsheet.h"

#include <csv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Line breaks are kept, but nothing else that a terminal would act on. */
static void add_harmless(Text *text, const char *words)
{
    char *copy = copy_string(words);
    for (char *part = copy; *part;) {
        char *end = part + strcspn(part, "\t\r\n");
        char ending = *end;
        *end = '\0';
        text_add_safe(text, part);
        text_add(text, ending == '\n' ? "\n" : ending == '\t' ? " " : "");
        part = end + (ending != '\0');
    }
    free(copy);
}

static void add_cell(Text *text, const char *words)
{
    if (words && *words) {
        Text harmless = {0}, guarded = {0};
        add_harmless(&harmless, words);
        spreadsheet_guard(text_string(&harmless), &guarded);
        size_t room = 2 * guarded.length + 2;
        char *quoted = allocate(room, 1);
        text_add_bytes(text, quoted,
                       csv_write(quoted, room, text_string(&guarded), guarded.length));
        free(quoted);
        text_free(&guarded);
        text_free(&harmless);
    }
    text_add(text, ",");
}

void export_csv_row(const Record *record, Text *text)
{
    add_cell(text, series_event_name(&record->series));
    add_cell(text, record->series.group);
    text_printf(text, "%" PRId64 ",", record->time + penalty_time(record->penalty));
    penalty_cell_add(record->penalty, text);
    text_printf(text, ",%s,%s,", timestamp_name(record->date).text,
                source_name(record->series.source));
    marks_format(record->marks, text);
    text_add(text, ",");
    add_cell(text, record->comment);
    add_cell(text, record->scramble);
    add_cell(text, record->moves);
    add_cell(text, record->splits);
    score_add_cell(or_empty(record->score), text);
    text_add(text, "\n");
}

void export_csv_header(Text *text)
{
    text_add(text, "Puzzle,Group,Time(millis),Penalty,Date,Source,Marks,Comment,Scramble,Moves,"
                   "Splits,Score\n");
}
