/* What the results add up to: streaks, the spread of results, and a result to share. */
#pragma once

#include "modes/daily/results.h"

enum { SPREAD_BANDS = 5 };

typedef struct {
    int streak, longest_streak; /* Days in a row with a problem solved on the day. */
    int solved;
    int spread[SPREAD_BANDS]; /* The number of records in each band of moves over the minimum. */
} DailyStats;

/* A streak lasts until a whole day has gone by without a solve. */
DailyStats daily_stats(const DailyResults *results, Day today);

const char *spread_band_name(int band);

/* A star for the minimum, a plus for more moves, and nothing where it is not solved. */
const char *daily_result_badge(const DailyResult *result);

/* Adds the result as lines to paste, without a spoiler or a last newline. */
void daily_result_share(const DailyResult *result, int streak, Text *text);
