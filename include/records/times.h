/* The time of a solve, its penalty, and the result that the two give. */
#pragma once

#include "base/duration.h"
#include "records/penalty.h"

/* Whole hundredths as milliseconds, or one of the two below. A lower result is a better one. */
typedef Milliseconds Result;

#define RESULT_DNF ((Result)INT64_MAX - 1)
#define RESULT_NONE ((Result)INT64_MAX) /* Too few solves. */

enum { LONGEST_TIME = 2000000000 };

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
