/* Looks on while a search runs. Ctrl-C cancels it, and where it is long and someone is there to
 * see, standard error shows what it has ruled out and its best so far. */
#pragma once

#include "base/date.h"
#include "base/text.h"
#include "notation/metric.h"
#include "search/search.h"

#include <pthread.h>
#include <stdatomic.h>

/* What the searches of one command share. They divide the threads between them, and one that is
 * alone has the terminal, as later answers wait for it. */
typedef struct {
    int jobs;
    bool on_terminal; /* Standard error is. */
    bool keeps_best;  /* Ctrl-C cancels a search, rather than ending the program. */
    Metric metric;
    atomic_int searches;
} Watchers;

typedef struct {
    SearchControl control; /* For the search. */
    const Puzzle *puzzle;
    Watchers *all;
    void (*when_slow)(void); /* Called once, to print a line of advice; or NULL. */
    int ruled_out;

    atomic_bool catching; /* Ctrl-C. */
    pthread_mutex_t lock;
    Milliseconds started, next_drawing;
    int best_length; /* 0 until there is one. */
    Text unshown_best;
    int line_width; /* Of the line that is rewritten in place. */
} Watch;

void watch_start(Watch *watch, const Puzzle *puzzle, Watchers *all);

/* Takes the line away. `ruled_out` can still be read. */
void watch_finish(Watch *watch);
