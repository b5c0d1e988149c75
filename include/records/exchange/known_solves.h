/* The solves that are in the records already, so that importing adds none of them twice.
 *
 * A solve is known by its time, scramble and date. Its event and group play no part, as people
 * rename and retype their sessions between two backups. Equal solves can still be different ones,
 * as when times without dates were typed in, so each known solve answers for one solve a file. */
#pragma once

#include "records/exchange/foreign.h"

typedef struct {
    uint64_t key;
    int64_t second; /* Of its date; 0 where it has none. */
    RecordId id;
    uint32_t event;      /* A hash of the event's name. */
    uint32_t claimed_to; /* Once claimed, the index up to which all are; otherwise 0. */
    bool deleted;
} KnownSolve;

/* Start with a zeroed one. */
typedef struct {
    KnownSolve *items;
    size_t count, capacity;
    size_t sorted; /* The first so many are in order, and only they can be claimed. */
} KnownSolves;

void known_solves_add(KnownSolves *known, const Record *record);

/* Makes every solve that has been added so far free to be claimed. */
void known_solves_start_file(KnownSolves *known);

/* The known solve that this one is, or NULL where it is new. Valid until the next is added. */
KnownSolve *known_solves_claim(KnownSolves *known, const ForeignSolve *solve);

void known_solves_free(KnownSolves *known);
