/* How a caller steers a search, and how the search ends. */
#pragma once

#include "notation/alg.h"

typedef enum {
    SEARCH_FOUND,
    SEARCH_IMPOSSIBLE, /* Proven: no solution is as short as was asked. */
    SEARCH_CANCELLED   /* The solution holds the best so far, where there is one. */
} SearchStatus;

typedef struct {
    int ruled_out;   /* No solution has this many moves or fewer. */
    const Alg *best; /* The shortest solution so far, or NULL. Valid during the call. */
} SearchProgress;

/* Zeroed, it means one thread, in silence, to the end. */
typedef struct {
    /* Asked every few milliseconds, from any of the search's threads and several at once. */
    bool (*cancelled)(void *context);
    /* Told of each step forward, on one thread at a time. A quick search may never call it. */
    void (*progress)(void *context, const SearchProgress *progress);
    void *context;
    int jobs; /* Threads for a deep search. The answer does not depend on it. */
} SearchControl;

/* A NULL control never cancels. */
static inline bool search_cancelled(const SearchControl *control)
{
    return control && control->cancelled && control->cancelled(control->context);
}

static inline void search_report(const SearchControl *control, int ruled_out, const Alg *best)
{
    if (control && control->progress)
        control->progress(control->context, &(SearchProgress){ruled_out, best});
}
