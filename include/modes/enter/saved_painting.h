/* What has been entered of a real puzzle, kept from one sitting to the next: a file a puzzle. */
#pragma once

#include "modes/enter/painting.h"
#include "records/backup.h"

typedef struct {
    PaintedColours painted;
    bool walking;
    bool is_short;   /* The walk is a short solution, and not a taught one. */
    size_t position; /* The moves of the walk that are made, */
    State in_hand;   /* and what they gave: a later release may plan other moves. */
} SavedPainting;

/* Leaves `saved` alone where nothing is kept. False where the file is damaged or cannot be read.
 * `known` is as in records/backup.h: what another program has saved is copied, not overwritten. */
bool saved_painting_load(const Store *store, const Puzzle *puzzle, SavedPainting *saved,
                         KnownFile *known, Error *error);
bool saved_painting_save(const Store *store, const Puzzle *puzzle, const SavedPainting *saved,
                         KnownFile *known, Error *error);
