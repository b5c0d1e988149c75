#include "records/exchange/known_solves.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 60 * SECONDS_A_MINUTE };

/* The world's clocks run from 12 hours behind UTC to 14 ahead, in quarters of an hour. */
enum {
    MOST_BEHIND = 12 * SECONDS_AN_HOUR,
    MOST_AHEAD = 14 * SECONDS_AN_HOUR,
    ZONE_STEP = 15 * SECONDS_A_MINUTE
};

/* No real records have so many solves of one time and scramble in a day. */
enum { MAX_CANDIDATES = 200 };

static uint32_t event_hash(const Series *series)
{
    uint32_t hash = (uint32_t)series->puzzle;
    for (const char *next = series->event; next && *next; next++)
        hash = hash * 31 + (unsigned char)*next;
    return hash;
}

static void push(KnownSolves *known, uint64_t key, const Record *record)
{
    known->items = reserve(known->items, &known->capacity, known->count + 1, sizeof(KnownSolve));
    known->items[known->count++] = (KnownSolve){.key = key,
                                                .second = record->date / 1000,
                                                .id = record->id,
                                                .event = event_hash(&record->series),
                                                .deleted = record->deleted};
}

void known_solves_add(KnownSolves *known, const Record *record)
{
    push(known, record_fingerprint(record), record);
    /* It may be from a list of bare times, where its id is all that identifies it. */
    if (record->date == 0 && !record_has_scramble(record))
        push(known, record->id, record);
}

/* Of equal solves the deleted ones come last, so that the others are claimed first. */
static int compare(const void *left, const void *right)
{
    const KnownSolve *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->second != b->second)
        return a->second < b->second ? -1 : 1;
    return a->deleted - b->deleted;
}

void known_solves_start_file(KnownSolves *known)
{
    if (known->count > known->sorted)
        qsort(known->items, known->count, sizeof(KnownSolve), compare);
    known->sorted = known->count;
    for (size_t i = 0; i < known->count; i++)
        known->items[i].claimed_to = 0;
}

/* The claimed ones that it passes are pointed straight at the answer, so that a file of a million
 * equal solves does not walk over them a million times. */
static size_t first_unclaimed(KnownSolves *known, size_t start)
{
    size_t end = start;
    while (end < known->sorted && known->items[end].claimed_to > 0)
        end = known->items[end].claimed_to;
    while (start < end) {
        KnownSolve *passed = &known->items[start];
        start = passed->claimed_to;
        passed->claimed_to = (uint32_t)end;
    }
    return end;
}

/* The seconds that a solve's date could have been kept as: from, from + step, and so on. */
typedef struct {
    int64_t from, to, step;
} Seconds;

static KnownSolve *claim_within(KnownSolves *known, const ForeignSolve *solve, uint64_t key,
                                Seconds seconds)
{
    KnownSolve wanted = {.key = key, .second = seconds.from};
    size_t index = 0;
    for (size_t end = known->sorted; index < end;) {
        size_t middle = (index + end) / 2;
        if (compare(&known->items[middle], &wanted) < 0)
            index = middle + 1;
        else
            end = middle;
    }
    for (int tried = 0; tried < MAX_CANDIDATES; tried++, index++) {
        index = first_unclaimed(known, index);
        if (index == known->sorted)
            break;
        KnownSolve *candidate = &known->items[index];
        if (candidate->key != key || candidate->second > seconds.to)
            break;
        /* Choosing the event is how to mend an import that went under the wrong one. */
        if ((candidate->second - seconds.from) % seconds.step == 0 &&
            (!solve->event_chosen || candidate->event == event_hash(&solve->record.series))) {
            candidate->claimed_to = (uint32_t)index + 1;
            return candidate;
        }
    }
    return NULL;
}

static KnownSolve *claim_by_date(KnownSolves *known, const ForeignSolve *solve, uint64_t key)
{
    int64_t second = solve->record.date / 1000, local = solve->local_time / 1000;
    Seconds tries[4] = {{second, second, 1}};
    size_t count = 1;
    /* The file was imported before under another time zone. */
    if (local > 0)
        tries[count++] = (Seconds){local - MOST_AHEAD, local + MOST_BEHIND, ZONE_STEP};
    /* A spreadsheet has dropped the seconds. */
    if (local > 0 && local % SECONDS_A_MINUTE == 0)
        tries[count++] = (Seconds){second, second + SECONDS_A_MINUTE - 1, 1};
    /* A pasted list has no dates, and a backup with the same solves has. */
    if (record_has_scramble(&solve->record))
        tries[count++] = (Seconds){0, second > 0 ? 0 : INT64_MAX, 1};
    KnownSolve *found = NULL;
    for (size_t i = 0; i < count && !found; i++)
        found = claim_within(known, solve, key, tries[i]);
    return found;
}

KnownSolve *known_solves_claim(KnownSolves *known, const ForeignSolve *solve)
{
    if (known->sorted == 0)
        return NULL;
    if (solve->list_id)
        return claim_within(known, solve, solve->list_id, (Seconds){0, 0, 1});
    Record record = solve->record;
    KnownSolve *found = claim_by_date(known, solve, record_fingerprint(&record));
    if (found || penalty_time(record.penalty) <= PLUS_TWO)
        return found;
    /* Records of version 1 hold one +2 at most, and have any further ones in the time. */
    record.time += penalty_time(record.penalty) - PLUS_TWO;
    return claim_by_date(known, solve, record_fingerprint(&record));
}

void known_solves_free(KnownSolves *known)
{
    free(known->items);
    *known = (KnownSolves){0};
}
