#include "support/importing.h"

#include "records/exchange/export.h"
#include "records/record_file.h"
#include "support/memory_store.h"
#include "support/test.h"

Importing importing;

static Milliseconds from_korea(Milliseconds local_time)
{
    const Milliseconds ahead = (Milliseconds)9 * 3600000;
    return local_time > ahead ? local_time - ahead : 0;
}

int importing_create(void **unused)
{
    (void)unused;
    importing = (Importing){
        .store = memory_store_create(),
        .options = {.series = {PUZZLE_4X4, SOURCE_IMPORTED, "", "file"}, .from_local = from_korea}};
    return 0;
}

int importing_free(void **unused)
{
    (void)unused;
    memory_store_free(importing.store);
    return 0;
}

int import_bytes(const char *bytes, size_t length)
{
    Text contents = {0};
    text_add_bytes(&contents, bytes, length);
    Import import;
    bool done = import_begin(&import, importing.store, &importing.error);
    import.restore = importing.restore;
    done =
        done &&
        import_read(&import, &contents, &importing.options, &(ForeignForm){0}, &importing.error) &&
        import_commit(&import, &importing.error);
    importing.counts = import.counts;
    import_free(&import);
    text_free(&contents);
    return done ? (int)importing.counts.added : -1;
}

int import_text(const char *text)
{
    return import_bytes(text, strlen(text));
}

static const char *describe_solve(const Record *record)
{
    static char description[1024];
    snprintf(description, sizeof description, "%s|%s|%s|%lld|%s|%s|%s|%s",
             series_event_name(&record->series), record->series.group,
             record_result_name(record, series_event(&record->series).unit).text,
             (long long)record->date / 1000, record->scramble, record->comment, record->moves,
             record->splits);
    return description;
}

const char *imported_solve(size_t number)
{
    const char *description = "no such solve";
    RecordScan scan = record_scan_open(importing.store);
    while (record_scan_next(&scan)) {
        if (scan.record.number == number)
            description = describe_solve(&scan.record);
    }
    assert_true(record_scan_close(&scan, &importing.error));
    return description;
}

static void export_pass(CstimerExport *json, const Series *only, Text *text)
{
    RecordScan scan = record_scan_open(importing.store);
    while (record_scan_next(&scan)) {
        if (!json)
            export_csv_row(&scan.record, text);
        else if (series_equal(only, &scan.record.series))
            cstimer_export_add(json, &scan.record, text);
    }
    assert_true(record_scan_close(&scan, &importing.error));
}

void export_all(bool csv, Text *text)
{
    text_clear(text);
    if (csv) {
        export_csv_header(text);
        export_pass(NULL, NULL, text);
        return;
    }
    Import groups;
    CstimerExport json = {0};
    assert_true(import_begin(&groups, importing.store, &importing.error));
    do {
        for (size_t i = 0; i < groups.series.count; i++)
            export_pass(&json, &groups.series.items[i], text);
    } while (cstimer_export_next_pass(&json));
    cstimer_export_end(&json, text);
    import_free(&groups);
}
