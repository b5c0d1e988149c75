/* What a file brings in reads back whole, bringing it in again adds nothing, and either export of
 * it brings in as many solves again. */
#include "fuzz/fuzz.h"
#include "records/record_file.h"
#include "support/importing.h"
#include "support/memory_store.h"

static void require_undamaged(int solves)
{
    RecordScan scan = record_scan_open(importing.store);
    while (record_scan_next(&scan))
        solves--;
    require(solves == 0 && scan.damage.count == 0 && record_scan_close(&scan, &importing.error));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text exports[2] = {0};
    importing_create(NULL);
    int solves = import_bytes((const char *)data, size);
    if (solves >= 0) {
        require_undamaged(solves);
        require(import_bytes((const char *)data, size) == 0);
        export_all(false, &exports[0]);
        export_all(true, &exports[1]);
    } else {
        require(memory_store_file(importing.store, "records.tsv")->length == 0);
    }
    importing_free(NULL);
    for (int i = 0; solves >= 0 && i < 2; i++) {
        importing_create(NULL);
        require(import_text(text_string(&exports[i])) == solves);
        importing_free(NULL);
        text_free(&exports[i]);
    }
    return 0;
}
