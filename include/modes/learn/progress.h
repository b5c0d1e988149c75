/* How far the player has come in each puzzle's guide. It is kept in guide.tsv for the beginners'
 * methods, and in a file such as guide-cfop.tsv for each of the others. */
#pragma once

#include "model/puzzle.h"
#include "records/store.h"

/* No chapter has so many pages, so this stands for its last. */
enum { LAST_PAGE = 1000 };

/* A zeroed one is the guide's first page. Chapter 0 is the opening, and chapter n is step n. */
typedef struct {
    int chapter, page;  /* The page counts from 0 within its chapter. */
    uint32_t practised; /* Bit n: the player has done step n + 1 in "your turn". */
} GuideProgress;

/* `method` is the name of a later method, or NULL for the beginner's. False where the file is
 * damaged or cannot be read. What is missing is then zero. */
bool guide_progress_load(const Store *store, PuzzleKind kind, const char *method,
                         GuideProgress *progress, Error *error);

/* Steps that are stored as practised stay so. */
bool guide_progress_save(const Store *store, PuzzleKind kind, const char *method,
                         GuideProgress progress, Error *error);
