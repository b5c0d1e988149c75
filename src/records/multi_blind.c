#include "records/multi_blind.h"

#include "base/number.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTES_A_CUBE = 10, MOST_MINUTES = 60 };

/* The packed number has, from its highest digits down, the points short of MOST_CUBES, five digits
 * of seconds and two of cubes missed. */
enum { SECONDS_PLACE = 100, POINTS_PLACE = 10000000, MOST_SECONDS = 99999, UNSCORED_POINTS = -1 };

Milliseconds multi_blind_time_limit(int cubes)
{
    return (Milliseconds)min_int(cubes * MINUTES_A_CUBE, MOST_MINUTES) * MINUTE;
}

bool multi_blind_parse(const char *score, MultiBlind *attempt)
{
    char *end;
    long solved = strtol(score, &end, 10);
    int64_t attempted;
    if (end == score || *end != '/' || !number_parse(end + 1, 1, MOST_CUBES, &attempted) ||
        solved < 0 || solved > attempted)
        return false;
    attempt->solved = (int)solved;
    attempt->attempted = (int)attempted;
    attempt->unscored = false;
    return true;
}

int64_t multi_blind_pack(MultiBlind attempt)
{
    if (multi_blind_is_dnf(attempt))
        attempt.solved = attempt.attempted = 0;
    int64_t seconds = sooner((attempt.time + SECOND / 2) / SECOND, MOST_SECONDS);
    int points = attempt.unscored ? UNSCORED_POINTS : multi_blind_points(attempt);
    return (int64_t)(MOST_CUBES - points) * POINTS_PLACE + seconds * SECONDS_PLACE +
           attempt.attempted - attempt.solved;
}

MultiBlind multi_blind_unpack(int64_t packed)
{
    int missed = (int)(packed % SECONDS_PLACE);
    int solved = MOST_CUBES - (int)(packed / POINTS_PLACE) + missed;
    Milliseconds time = packed % POINTS_PLACE / SECONDS_PLACE * SECOND;
    if (solved == UNSCORED_POINTS)
        return (MultiBlind){.time = time, .unscored = true};
    return (MultiBlind){.solved = solved, .attempted = solved + missed, .time = time};
}

TimeName multi_blind_name(MultiBlind attempt)
{
    TimeName clock = clock_name(attempt.time + SECOND / 2), name;
    int length = (int)strcspn(clock.text, ".");
    if (attempt.unscored)
        snprintf(name.text, sizeof name.text, "?/? %.*s", length, clock.text);
    else
        snprintf(name.text, sizeof name.text, "%d/%d %.*s", attempt.solved, attempt.attempted,
                 length, clock.text);
    return name;
}

TimeName multi_blind_points_name(MultiBlind attempt)
{
    TimeName name = {"DNF"};
    int points = multi_blind_points(attempt);
    if (!multi_blind_is_dnf(attempt))
        snprintf(name.text, sizeof name.text, "%d point%s", points, plural(points));
    return name;
}
