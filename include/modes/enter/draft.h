/* What has been entered of a real puzzle, kept from one sitting to the next: a file a puzzle. */
#pragma once

#include "modes/enter/painting.h"
#include "records/store.h"

typedef struct {
    Sheet sheet;
    bool walking;
    size_t position; /* The moves of the walk that are made, */
    State in_hand;   /* and what they gave: a later release may plan other moves. */
} Draft;

/* Leaves `draft` alone where none is kept. False where one is kept and cannot be read. */
bool draft_load(const Store *store, const Puzzle *puzzle, Draft *draft, Error *error);
bool draft_save(const Store *store, const Puzzle *puzzle, const Draft *draft, Error *error);
