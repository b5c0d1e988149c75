/* What has been entered of a real puzzle, kept from one sitting to the next: a file a puzzle. */
#pragma once

#include "modes/enter/painting.h"
#include "records/store.h"

typedef struct {
    PaintedColours painted;
    bool walking;
    size_t position; /* The moves of the walk that are made, */
    State in_hand;   /* and what they gave: a later release may plan other moves. */
} SavedPainting;

/* Leaves `draft` alone where none is kept. False where one is kept and cannot be read. */
bool saved_painting_load(const Store *store, const Puzzle *puzzle, SavedPainting *saved_painting,
                         Error *error);
bool saved_painting_save(const Store *store, const Puzzle *puzzle,
                         const SavedPainting *saved_painting, Error *error);
