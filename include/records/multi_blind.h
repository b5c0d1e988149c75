/* The result of a multi-blind attempt, under the WCA's regulations 9f12c and H1. */
#pragma once

#include "base/duration.h"

enum { FEWEST_CUBES = 2, MOST_CUBES = 199 };

typedef struct {
    int solved, attempted;
    Milliseconds time;
    /* Another timer kept only the time. It is a success, and ranks below any whose cubes are known.
     */
    bool unscored;
} MultiBlind;

static inline int multi_blind_points(MultiBlind attempt)
{
    return attempt.solved - (attempt.attempted - attempt.solved);
}

static inline bool multi_blind_is_dnf(MultiBlind attempt)
{
    return !attempt.unscored && (multi_blind_points(attempt) < 0 || attempt.solved < FEWEST_CUBES);
}

/* Ten minutes a cube, and an hour at most. */
Milliseconds multi_blind_time_limit(int cubes);

/* Reads the cubes of "4/5", and leaves the time alone. */
bool multi_blind_parse(const char *score, MultiBlind *attempt);

/* One number below 2^32 that is lower for a better attempt: by points, then by whole seconds, then
 * by cubes missed. All attempts that are a DNF unpack as 0/0. */
int64_t multi_blind_pack(MultiBlind attempt);
MultiBlind multi_blind_unpack(int64_t packed);

/* "4/5 48:20", or "?/? 48:20". */
TimeName multi_blind_name(MultiBlind attempt);

/* "3 points", or "DNF". */
TimeName multi_blind_points_name(MultiBlind attempt);
