/* The time of a solve, its penalty, and the result that the two give. */
#pragma once

#include "base/duration.h"
#include "records/penalty.h"

/* A number in some ResultUnit, or one of the two below. A lower result is a better one. */
typedef Milliseconds Result;

#define RESULT_DNF ((Result)INT64_MAX - 1)
#define RESULT_NONE ((Result)INT64_MAX) /* Too few solves. */

enum { LONGEST_TIME = 2000000000 };

typedef enum {
    UNIT_HUNDREDTHS, /* Milliseconds, cut to hundredths as in a competition. */
    UNIT_MILLISECONDS,
    UNIT_MOVES,  /* Thousandths of a move, so that a mean has its decimals. */
    UNIT_POINTS, /* Multi-blind: see records/multi_blind.h. These have no mean or average. */
} ResultUnit;

enum { ONE_MOVE = 1000 };

/* `measure` is in the unit, but not yet cut, and without the penalty. */
Result result_in(ResultUnit unit, int64_t measure, Penalty penalty);

/* 41.20, 41.203, 28, 28.33 or "4/5 48:20". */
TimeName result_name_in(ResultUnit unit, Result result);

/* solve_name, with thousandths for UNIT_MILLISECONDS. */
TimeName solve_name_in(ResultUnit unit, Milliseconds time, Penalty penalty);

/* Adds any +2s and cuts to hundredths. */
Result result_of(Milliseconds time, Penalty penalty);

/* As cubers write it: 41.20, 1:02.33, DNF, or - for none. */
TimeName result_name(Result result);

/* 41.20, 43.20+, 45.20++ (which include their penalties) or DNF(41.20). */
TimeName solve_name(Milliseconds time, Penalty penalty);

/* Reads what these and clock_name() write, a bare DNF, and a decimal comma. `time` excludes the
 * +2s. */
bool time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error);

/* Reads a time as time_parse does, but digits alone as a timer's display without its marks: 1234 is
 * 12.34, and 10233 is 1:02.33. One or two digits are seconds. */
bool typed_time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error);
