/* The penalties of one solve. They add up, so test for one with `&`, and toggle one with `^`. */
#pragma once

#include "base/date.h"
#include "base/text.h"

typedef unsigned Penalty;

enum { PLUS_TWO = 2000, MAX_PLUS_TWOS = 7, PENALTY_BITS = 5 };

enum {
    PENALTY_NONE = 0,
    PENALTY_PLUS_TWO = 1, /* A judge's. Up to MAX_PLUS_TWOS are held as a multiple of this. */
    PENALTY_DNF = 8,
    PENALTY_LATE_START = 16, /* The +2 for starting after 15 seconds of inspection. */
};

/* What its +2s add to the time, whether or not it is also a DNF. */
static inline Milliseconds penalty_time(Penalty penalty)
{
    return (Milliseconds)PLUS_TWO * ((penalty & MAX_PLUS_TWOS) + !!(penalty & PENALTY_LATE_START));
}

/* What it comes to, for people: "", "+2", "+4" or "DNF". */
const char *penalty_name(Penalty penalty);

/* Adds every part of it, with spaces between: "late +2 DNF". */
void penalty_format(Penalty penalty, Text *text);

/* Reads what either of the two above writes. */
bool penalty_parse(const char *words, Penalty *penalty);
