#include "records/timestamp.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

Timestamp timestamp_name(Milliseconds moment)
{
    Timestamp name = {""};
    int time = (int)(moment % MILLISECONDS_A_DAY);
    if (moment > 0 && moment <= LATEST_MOMENT)
        snprintf(name.text, sizeof name.text, "%sT%02d:%02d:%02d.%03dZ",
                 day_name(day_of_moment(moment)).text, time / HOUR, time % HOUR / MINUTE,
                 time % MINUTE / SECOND, time % SECOND);
    return name;
}

Timestamp timestamp_brief(Milliseconds reading)
{
    Timestamp name = timestamp_name(reading);
    name.text[strlen("2026-01-31")] = ' ';
    name.text[strlen("2026-01-31 23:59")] = '\0';
    return name;
}

/* Up to `digits` digits, or -1 where there are none. */
static int read_number(const char **next, int digits)
{
    int number = is_digit(**next) ? 0 : -1;
    for (; digits > 0 && is_digit(**next); digits--)
        number = number * 10 + (*(*next)++ - '0');
    return number;
}

static bool skip(const char **next, char character)
{
    return **next == character && ++*next;
}

static bool read_date(const char **next, Milliseconds *moment)
{
    Date date = {.year = read_number(next, 4)};
    char between = **next;
    if (date.year < 1970 || !(skip(next, '-') || skip(next, '/') || skip(next, '.')))
        return false;
    date.month = read_number(next, 2);
    date.day = skip(next, between) ? read_number(next, 2) : -1;
    if (!date_exists(date))
        return false;
    *moment = day_from_date(date) * MILLISECONDS_A_DAY;
    return true;
}

static bool add_time_of_day(const char **next, Milliseconds *moment)
{
    int hours = read_number(next, 2);
    int minutes = skip(next, ':') ? read_number(next, 2) : -1;
    int seconds = skip(next, ':') ? read_number(next, 2) : 0;
    *moment += hours * HOUR + minutes * MINUTE + seconds * SECOND;
    if (skip(next, '.')) {
        for (int worth = SECOND / 10; is_digit(**next); worth /= 10)
            *moment += worth * (*(*next)++ - '0');
    }
    return hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60 && seconds >= 0 &&
           seconds <= 60;
}

static bool take_off_zone(const char **next, Milliseconds *moment)
{
    if (skip(next, 'Z'))
        return true;
    int sign = skip(next, '+') ? 1 : skip(next, '-') ? -1 : 0;
    int hours = read_number(next, 2);
    int minutes = skip(next, ':') || **next ? read_number(next, 2) : 0;
    *moment -= sign * (hours * HOUR + minutes * MINUTE);
    return sign != 0 && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
}

bool timestamp_parse(const char *string, Milliseconds *moment, bool *zoned)
{
    if (!read_date(&string, moment))
        return false;
    if ((skip(&string, 'T') || skip(&string, ' ')) && !add_time_of_day(&string, moment))
        return false;
    *zoned = *string != '\0';
    return (!*zoned || take_off_zone(&string, moment)) && !*string && *moment >= 0 &&
           *moment <= LATEST_MOMENT;
}
