/* A search cut into numbered tasks. The winner is the lowest that succeeds rather than the first to
 * do so, which makes the answer the same on any number of threads. */
#pragma once

#include "puzzles/cube/three/turns.h"
#include "search/search.h"

/* A limit on work, counted in table lookups, which all the races of one solve share. */
typedef struct {
    const SearchControl *control;
    uint64_t limit;
    _Atomic uint64_t spent;
} Budget;

typedef struct Race Race;

typedef struct {
    Race *race;
    size_t task;
    size_t unreported; /* Work that is not yet added to the budget. */
    bool stopped;      /* The task should return at once. */
    Path path;         /* Where a task that succeeds leaves its answer. */
} RaceTask;

/* Runs tasks 0 to `count` - 1; on the control's threads only where `deep`. SEARCH_IMPOSSIBLE means
 * that all of them failed. */
SearchStatus race_run(Budget *budget, bool deep, size_t count,
                      bool (*task)(const void *context, RaceTask *race_task), const void *context,
                      Path *path);

/* Counts work, and now and then finds out whether to stop. */
void race_task_spend(RaceTask *race_task, size_t work);
