/* What a file brings in reads back whole, and bringing it in again adds nothing. */
#include "fuzz/fuzz.h"
#include "records/exchange/import.h"
#include "records/record_list.h"
#include "support/memory_store.h"
#include "support/test.h"

static Milliseconds in_utc(Milliseconds reading)
{
    return reading;
}

static bool bring_in(const Store *store, const Text *file)
{
    static Import import;
    ImportOptions options = {.series = {PUZZLE_3X3, SOURCE_IMPORTED}, .from_local = in_utc};
    ForeignForm form;
    Error error;
    bool done = import_begin(&import, store, &error) &&
                import_read(&import, file, &options, &form, &error) &&
                import_commit(&import, &error);
    import_free(&import);
    return done;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Store *store = memory_store_create();
    const Text *records = memory_store_file(store, "records.tsv");
    Text file = fuzz_text(data, size);
    if (bring_in(store, &file)) {
        size_t length = records->length;
        RecordList list;
        require(record_list_load(store, &list, &(Error){0}) && list.damage.count == 0);
        record_list_free(&list);
        require(bring_in(store, &file) && records->length == length);
    } else {
        require(records->length == 0);
    }
    text_free(&file);
    memory_store_free(store);
    return 0;
}
