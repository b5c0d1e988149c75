/* The solves in records.tsv, which is only ever appended to. Nothing is held between calls, so any
 * thread may make one. Reading takes little memory, but time in proportion to the file, and writing
 * waits for the disk: a screen calls these from background work. */
#pragma once

#include "records/record_file.h"
#include "records/standing.h"
#include "records/store.h"

/* Keeps the solve, and fills in its id. records_standing then says which bests it set. */
bool records_add(const Store *store, Record *record, Error *error);

/* Gives the solve with the id of `changed` the value of this kind that `changed` has. */
bool records_change(const Store *store, const Record *changed, ChangeKind kind, Error *error);

/* Whether the file has a solve with this id, even a deleted one. */
bool records_contain(const Store *store, RecordId id, bool *found, Error *error);

bool records_set_penalty(const Store *store, RecordId id, Penalty penalty, Error *error);
bool records_set_comment(const Store *store, RecordId id, const char *comment, Error *error);
bool records_set_deleted(const Store *store, RecordId id, bool deleted, Error *error);

/* Each gives a copy, to release with record_free, or says why there is none. */
bool records_fetch(const Store *store, size_t number, Record *record, Error *error);
bool records_fetch_by_id(const Store *store, RecordId id, Record *record, Error *error);

/* The latest solve that has moves, and the fastest such that counts. */
bool records_fetch_last(const Store *store, Record *record, Error *error);
bool records_fetch_best(const Store *store, PuzzleKind puzzle, Record *record, Error *error);
