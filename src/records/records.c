#include "records/records.h"

#include "puzzles/list.h"

bool records_add(const Store *store, Record *record, Error *error)
{
    Text line = {0};
    record->id = record_own_id(record);
    record_line_add(&line, record);
    bool kept = tsv_append(store, &records_format, &line, error);
    text_free(&line);
    return kept;
}

bool records_change(const Store *store, const Record *changed, ChangeKind kind, Error *error)
{
    Text value = {0};
    if (kind == CHANGE_PENALTY)
        penalty_format(changed->penalty, &value);
    else
        text_add(&value, change_value(changed, kind));
    bool kept = change_append(store, changed->id, kind, text_string(&value), error);
    text_free(&value);
    return kept;
}

bool records_contain(const Store *store, RecordId id, bool *found, Error *error)
{
    RecordScan scan = record_scan_open(store);
    *found = false;
    while (!*found && record_scan_next(&scan))
        *found = scan.record.id == id;
    return record_scan_close(&scan, error);
}

bool records_set_penalty(const Store *store, RecordId id, Penalty penalty, Error *error)
{
    return records_change(store, &(Record){.id = id, .penalty = penalty}, CHANGE_PENALTY, error);
}

bool records_set_comment(const Store *store, RecordId id, const char *comment, Error *error)
{
    return change_append(store, id, CHANGE_COMMENT, comment, error);
}

bool records_set_deleted(const Store *store, RecordId id, bool deleted, Error *error)
{
    return change_append(store, id, CHANGE_DELETED, deleted ? "yes" : "", error);
}

/* How well a solve suits a search: the lowest wins, and the later of equals. */
typedef int64_t (*Ranking)(const Record *record, uint64_t wanted);

#define UNSUITED INT64_MAX

/* On success, a record with no number means that none suits. */
static bool find(const Store *store, Ranking ranking, uint64_t wanted, Record *record, Error *error)
{
    int64_t lowest = UNSUITED;
    uint64_t offset = 0;
    size_t number = 0;
    *record = (Record){0};
    RecordScan scan = record_scan_open(store);
    while (record_scan_next(&scan)) {
        int64_t rank = scan.record.deleted ? UNSUITED : ranking(&scan.record, wanted);
        if (rank != UNSUITED && rank <= lowest) {
            lowest = rank;
            offset = scan.reader.offset;
            number = scan.record.number;
        }
    }
    bool read = number == 0 || record_read_at(store, &scan.changes, offset, record, error);
    record->number = number;
    if (record_scan_close(&scan, error) && read)
        return true;
    record_free(record);
    return false;
}

static int64_t rank_by_number(const Record *record, uint64_t number)
{
    return record->number == number ? 0 : UNSUITED;
}

static int64_t rank_by_id(const Record *record, RecordId id)
{
    return record->id == id ? 0 : UNSUITED;
}

static bool has_moves(const Record *record)
{
    return *record->moves && record->series.puzzle != PUZZLE_OTHER;
}

static int64_t rank_by_date(const Record *record, uint64_t unused)
{
    (void)unused;
    return has_moves(record) ? -record->date : UNSUITED;
}

static int64_t rank_by_result(const Record *record, uint64_t puzzle)
{
    bool suits = has_moves(record) && record->series.puzzle == puzzle && !*record->series.event &&
                 record_is_ranked(record) && !(record->penalty & PENALTY_DNF);
    return suits ? result_of(record->time, record->penalty) : UNSUITED;
}

bool records_fetch(const Store *store, size_t number, Record *record, Error *error)
{
    return find(store, rank_by_number, number, record, error) &&
           (record->number > 0 ||
            FAIL(error, "there is no solve number %zu; `cube records --list` shows them", number));
}

bool records_fetch_by_id(const Store *store, RecordId id, Record *record, Error *error)
{
    return find(store, rank_by_id, id, record, error) &&
           (record->number > 0 || FAIL(error, "the solve has been deleted"));
}

bool records_fetch_last(const Store *store, Record *record, Error *error)
{
    return find(store, rank_by_date, 0, record, error) &&
           (record->number > 0 ||
            FAIL(error, "no solve has been recorded with its moves yet; solve one in the game"));
}

bool records_fetch_best(const Store *store, PuzzleKind puzzle, Record *record, Error *error)
{
    return find(store, rank_by_result, puzzle, record, error) &&
           (record->number > 0 ||
            FAIL(error, "there is no best %s solve with its moves yet; solve one without hints",
                 puzzle_name(puzzle)));
}
