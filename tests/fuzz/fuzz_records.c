/* Any bytes as each of the state folder's files. */
#include "fuzz/fuzz.h"
#include "modes/daily/stats.h"
#include "modes/play/saved_game.h"
#include "modes/replay/replay.h"
#include "records/exchange/export.h"
#include "records/records.h"
#include "records/summary_text.h"
#include "support/memory_store.h"
#include "support/test.h"
#include "ui/settings/settings.h"

static Milliseconds in_utc(Milliseconds moment)
{
    return moment;
}

static void read_records(const Store *store)
{
    Error error;
    Records *records = records_load((RecordQuery){.store = store});
    const RecordList *list = &records->list;
    Record record;
    if (list->count > 0 && record_list_fetch(list, list->count - 1, &record, &error)) {
        Replay replay;
        Text csv = {0};
        export_csv_header(&csv);
        export_csv_row(&record, &csv);
        if (replay_open(&record, &replay, &error)) {
            replay_find_steps(&replay);
            replay_free(&replay);
        }
        text_free(&csv);
        record_free(&record);
    }
    Text text = {0};
    for (size_t i = 0; i < records->view_count; i++) {
        Summary summary;
        if (summary_of(&records->views[i], 0, in_utc, &summary, &error))
            summary_describe(&records->views[i], &summary, &text);
        bests_describe(&records->views[i], in_utc, SIZE_MAX, &text);
    }
    text_free(&text);
    records_free(records);
}

static void read_the_rest(const Store *store)
{
    Attempt attempt;
    DailyResults results = {0};
    Settings settings;
    Error error;
    KnownFile known = {0};
    saved_game_read(store, test_puzzle(PUZZLE_3X3), &attempt, &known, &error);
    known_file_free(&known);
    attempt_free(&attempt);
    daily_results_read(&results, store, &error);
    daily_stats(&results, 0);
    daily_results_free(&results);
    settings_reset(&settings);
    settings_recall(&settings, store, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"records.tsv", "game-3x3.tsv", "daily.tsv", "choices.tsv"};
    const Store *store = memory_store_create();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        text_add_bytes(memory_store_file(store, names[i]), (const char *)data, size);
    read_records(store);
    read_the_rest(store);
    memory_store_free(store);
    return 0;
}
