/* Background work for a screen. Starting it again cancels the earlier run, so only the latest
 * result arrives. */
#pragma once

#include "search/search.h"
#include "ui/app.h"

typedef struct {
    Job *run;                              /* On another thread: it may touch only its data. */
    void (*take)(void *owner, void *data); /* On the screen's thread, unless it was cancelled. */
    void (*release)(void *data);           /* Last, in any case; may be NULL. */
} ComputationKind;

/* Start with `(Computation){.app = app, .owner = self}`. It must then stay where it is. */
typedef struct {
    App *app;
    void *owner;
    struct Run *running; /* NULL while there is none. */
} Computation;

/* Starts on a copy of the data, and cancels the one that is running. */
void computation_start(Computation *computation, const ComputationKind *kind, const void *data,
                       size_t size);

/* The same for work that grows with the puzzle, such as a taught plan. On a small puzzle the work
 * is quicker than starting a thread, so it is done, and its result taken, before this returns. */
void computation_start_for(Computation *computation, const Puzzle *puzzle,
                           const ComputationKind *kind, const void *data, size_t size);

void computation_cancel(Computation *computation);

/* For a job that searches: the search stops when the job is cancelled. */
SearchControl computation_control(const atomic_bool *cancelled);
