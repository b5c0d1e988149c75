/* The player's result for each day's problems, in daily.tsv. Lines are only appended. Reading
 * merges those of one problem and keeps the best of each, so two programs at once lose nothing.
 *
 * A problem on the screen is saved after every move. That would make daily.tsv grow without end, so
 * until the player leaves it, it has one line in daily-open.tsv, which is replaced each time. */
#pragma once

#include "modes/daily/problem_attempt.h"
#include "records/store.h"

typedef struct {
    Day day;
    int minimum;
    int record; /* The fewest moves that solved it, or 0. */
    int turns;  /* Every turn until the first solve, undone ones too. */
    int hints;
    bool on_the_day; /* It was opened on its own day, and then solved. */
    Text solution;   /* The record's moves. */
    Text position;   /* The moves that lead to where the player left the cube. */
} DailyResult;

/* A zeroed DailyResults is empty. */
typedef struct {
    DailyResult *items; /* By day, then by minimum. */
    size_t count, capacity;
} DailyResults;

/* False where a file is damaged or cannot be read. All that could be read is still added. */
bool daily_results_read(DailyResults *results, const Store *store, Error *error);
void daily_results_free(DailyResults *results);

/* Merges in what any program has saved since. A position that was played here is kept. */
bool daily_results_catch_up(DailyResults *results, const Store *store, Error *error);

/* NULL where the problem has not been touched. */
const DailyResult *daily_results_find(const DailyResults *results, Day day, int minimum);

/* Adds a blank one where there is none. It is valid until the next is added. */
DailyResult *daily_results_entry(DailyResults *results, Day day, int minimum);

/* Carries the result's counts of turns and hints over to an attempt that has just started. */
void daily_result_resume(const DailyResult *result, ProblemAttempt *attempt);

/* Copies in the attempt's hints and turns, and its solution if that is better. Returns whether
 * anything but the number of turns has changed. */
bool daily_result_update(DailyResult *result, const ProblemAttempt *attempt, bool on_the_day);

/* `is_open` says that the player is still at it, and that it will soon be saved again. */
bool daily_result_save(const Store *store, const DailyResult *result, bool is_open, Error *error);
