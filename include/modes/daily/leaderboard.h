/* The board of a host: everyone who has solved one day's problem, best first. A player's own
 * results are the truth, and the board holds a copy of each. These take locks, so a screen calls
 * them in the background. */
#pragma once

#include "modes/daily/results.h"
#include "modes/host/visit.h"

typedef struct {
    PlayerName name;
    int rank; /* From 1. Equal results share one. */
    int record, hints, turns;
    int streak; /* As it stood on that day; 0 where the problem was solved after its day. */
    bool is_own;
    size_t solution; /* Read it with leaderboard_solution. */
} Standing;

/* A zeroed Leaderboard is empty. */
typedef struct {
    Standing *standings;
    size_t count, capacity;
    bool shows_solutions; /* Only to a visitor who has solved the problem. */
    Text solutions;
} Leaderboard;

/* Brings the visitor's own line up to date first. `own` is the visitor's own store. */
bool leaderboard_read(Leaderboard *board, const Visit *visit, const Store *own, Day day,
                      int minimum, Error *error);
void leaderboard_free(Leaderboard *board);

/* Empty where it is hidden, or was too long to keep. */
const char *leaderboard_solution(const Leaderboard *board, const Standing *standing);

/* Saves a result that is no longer open, and on a host puts it on the board. Off one, `visit` is
 * NULL. */
bool daily_result_submit(const Store *own, const Visit *visit, const DailyResult *result,
                         Error *error);

/* Puts up what a killed visit saved but did not post: any result of the last day on which the
 * visitor solved something, or of the day before. */
bool leaderboard_catch_up(const Visit *visit, const Store *own, Error *error);
