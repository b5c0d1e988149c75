/* Measuring thousands of players' folders is too slow for every write, so disk.tsv has a running
 * total. A write is counted before it is made, and what shrinks is not taken off, so whatever is
 * killed the total errs on the safe side. Measuring it again, now and then, corrects it. */
#include "cli/host/disk_quota.h"

#include "base/number.h"
#include "os/clock.h"
#include "os/folder.h"
#include "records/tsv.h"

#include <inttypes.h>

static const TsvFormat total_format = {"disk", 1, "bytes\tmeasured, in milliseconds since 1970"};

typedef struct {
    int64_t bytes;
    Milliseconds measured;
} Total;

static bool write_total(const Store *top, void *data, Error *error)
{
    const Total *total = data;
    Text line = {0};
    tsv_add_number(&line, total->bytes);
    tsv_add_number(&line, total->measured);
    tsv_end_line(&line);
    bool done = tsv_replace(top, &total_format, &line, error);
    text_free(&line);
    return done;
}

/* One that cannot be read was measured long ago. */
static Total read_total(const Store *top)
{
    Total total = {0};
    TsvReader reader = tsv_open(top, &total_format);
    if (tsv_next(&reader) && reader.field_count > 1 &&
        number_parse(reader.fields[0], 0, INT64_MAX / 2, &total.bytes))
        number_parse(reader.fields[1], 0, LATEST_MOMENT, &total.measured);
    tsv_close(&reader, &(Error){0});
    return total;
}

typedef struct {
    int64_t bytes, limit_megabytes;
} Charge;

static bool charge_under_lock(const Store *top, void *data, Error *error)
{
    const Charge *charge = data;
    int64_t room = charge->limit_megabytes * BYTES_A_MEGABYTE - charge->bytes;
    Total total = read_total(top);
    Milliseconds now = clock_calendar(), age = now - total.measured;
    bool measures = age < 0 || age > (total.bytes > room ? MINUTE : MILLISECONDS_A_DAY);
    if (measures)
        total = (Total){(int64_t)folder_size("."), now};
    bool fits = total.bytes <= room;
    total.bytes += fits ? charge->bytes : 0;
    if ((fits || measures) && !write_total(top, &total, error))
        return false;
    return fits ||
           FAIL(error, "this host has used all of its %" PRId64 " MB of disk; tell its owner",
                charge->limit_megabytes);
}

bool disk_quota_charge(const Limits *limits, uint64_t bytes, Error *error)
{
    FolderStore top = folder_store(".", NULL, NULL);
    return top.store.exclusively(&top.store, total_format.name, charge_under_lock,
                                 &(Charge){(int64_t)bytes, limits->values[LIMIT_TOTAL_DISK]},
                                 error);
}

bool disk_quota_check_total(const FolderStore *folder, uint64_t bytes, Error *error)
{
    return disk_quota_charge(folder->context, bytes, error);
}

bool disk_quota_check_player(const FolderStore *folder, uint64_t bytes, Error *error)
{
    const Limits *limits = folder->context;
    int64_t megabytes = limits->values[LIMIT_DISK];
    if (folder_size(folder->path) + bytes > (uint64_t)megabytes * BYTES_A_MEGABYTE)
        return FAIL(error,
                    "a player has %" PRId64
                    " MB of disk on this host, and this would pass that; ask "
                    "its owner for more",
                    megabytes);
    return disk_quota_charge(limits, bytes, error);
}

bool disk_quota_recount(const Store *top, Error *error)
{
    return top->exclusively(top, total_format.name, write_total, &(Total){0}, error);
}
