/* Problems on the 3x3 with a proven minimum, and the one that each day has. */
#pragma once

#include "base/date.h"
#include "base/random.h"
#include "base/text.h"
#include "notation/alg.h"

enum { CLASSIC_MINIMUM = 4, LARGEST_MINIMUM = 12 };

typedef struct {
    State start;
    int minimum;
    Move solution[LARGEST_MINIMUM];
} Problem;

/* Picks `minimum` random face turns, and tries again until no shorter solution exists. The solver
 * only answers yes or no, so a change in it cannot change which problem a seed gives. Up to a
 * minimum of 7 it takes under a millisecond. */
Problem problem_generate(const Puzzle *cube, Random *random, int minimum);

/* The first moves of its solution. They are the problem's: do not change or free them. */
Alg problem_solution(Problem *problem, int count);

/* The random generator that a day's problem is drawn from. It must never change. */
Random daily_random(Day day, int minimum);

/* The generator for the next problem of a practice session. A `*minimum` of 0 becomes 3 or 4. */
Random practice_random(Random *run, int *minimum);

/* The day whose problem is current. For everyone it changes at midnight in Korea (UTC+9). */
Day daily_day(Milliseconds calendar);

/* The minimums that the screens offer, and the one that follows any other, round and round. */
extern const int daily_levels[4];
int daily_level_after(int minimum);

/* From 1, on 2026-01-01. */
int daily_number(Day day);

/* Whether that day has a problem: it is neither before the first nor in the future. */
bool daily_exists(Day day, Milliseconds calendar, Error *error);

/* Adds the time to the next problem: "5 h 12 min". */
void daily_describe_wait(Milliseconds calendar, Text *text);
