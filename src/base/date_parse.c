/* Reads dates and times of day. strptime has no fractions of a second, and would need a try
 * for each form on every line of the records. */
#include "base/date.h"
#include "base/number.h"
#include "base/scan.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Gives -1 where there are too few digits. */
static int read_number(const char **next, int fewest, int most)
{
    int number = 0, digits = 0;
    for (; digits < most && is_digit(**next); digits++)
        number = number * 10 + (*(*next)++ - '0');
    return digits < fewest ? -1 : number;
}

/* Steps past one character, if it is any of these. */
static bool skip(const char **next, const char *characters)
{
    while (*characters && *characters != **next)
        characters++;
    return *characters && ++*next;
}

/* An English name, whole or cut to three letters or more. Gives -1 where there is none. */
static int read_month_name(const char **next)
{
    size_t length = 0;
    while (isalpha((unsigned char)(*next)[length]))
        length++;
    for (int month = 1; length >= 3 && month <= 12; month++) {
        if (strncasecmp(*next, month_name(month), length) == 0) {
            *next += length;
            return month;
        }
    }
    return -1;
}

static bool read_year_first(const char **next, Date *date)
{
    date->year = read_number(next, 4, 4);
    int fewest = skip(next, "-/.") ? 1 : 2;
    date->month = read_number(next, fewest, 2);
    date->day = fewest == 2 || skip(next, "-/.") ? read_number(next, fewest, 2) : -1;
    return date->year >= 0 && date->month >= 0 && date->day >= 0;
}

/* A month's name shows the order, and so do dots: nobody writes month.day.year. */
static bool read_year_last(const char **next, DateOrder order, Date *date)
{
    int named_first = read_month_name(next);
    int first = named_first > 0 ? named_first : read_number(next, 1, 2);
    bool dotted = **next == '.';
    *next += strspn(*next, "-/. ");
    int named_second = named_first > 0 ? -1 : read_month_name(next);
    int second = named_second > 0 ? named_second : read_number(next, 1, 2);
    size_t gap = strspn(*next, "-/., ");
    *next += gap;
    order = named_first > 0 ? MONTH_FIRST : named_second > 0 || dotted ? DAY_FIRST : order;
    int year = read_number(next, 4, 4);
    *date = order == DAY_FIRST ? (Date){year, second, first} : (Date){year, first, second};
    return order != YEAR_FIRST && gap > 0;
}

static bool add_time_of_day(const char **next, Milliseconds *moment)
{
    int hours = read_number(next, 1, 2);
    int minutes = skip(next, ":") ? read_number(next, 1, 2) : -1;
    int seconds = skip(next, ":") ? read_number(next, 1, 2) : 0;
    if (skip(next, ".,")) {
        for (int worth = SECOND / 10; is_digit(**next); worth /= 10)
            *moment += worth * (*(*next)++ - '0');
    }
    bool morning = **next != 'Z' && skip_word(next, "AM");
    if (morning || (**next != 'Z' && skip_word(next, "PM")))
        hours = hours < 1 || hours > 12 ? -1 : hours % 12 + (morning ? 0 : 12);
    *moment += hours * HOUR + minutes * MINUTE + seconds * SECOND;
    return hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60 && seconds >= 0 &&
           seconds <= 60;
}

static bool subtract_zone(const char **next, Milliseconds *moment)
{
    if ((skip(next, "Z") || skip_word(next, "UTC") || skip_word(next, "GMT")) && !**next)
        return true;
    int sign = skip_word(next, "+") ? 1 : skip_word(next, "-") ? -1 : 0;
    int hours = read_number(next, 1, 2);
    int minutes = skip(next, ":") || **next ? read_number(next, 2, 2) : 0;
    *moment -= sign * (hours * HOUR + minutes * MINUTE);
    return sign != 0 && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
}

bool timestamp_parse(const char *string, DateOrder order, Milliseconds *moment, bool *zoned)
{
    Date date;
    const char *next = string;
    bool read = read_year_first(&next, &date);
    if (!read) {
        next = string;
        read = read_year_last(&next, order, &date);
    }
    if (!read || date.year < 1970 || !date_exists(date))
        return false;
    *moment = day_from_date(date) * MILLISECONDS_A_DAY;
    skip(&next, ",");
    if (*next && !(skip(&next, "T ") && add_time_of_day(&next, moment)))
        return false;
    *zoned = *next != '\0';
    return (!*zoned || subtract_zone(&next, moment)) && !*next && *moment >= 0 &&
           *moment <= LATEST_MOMENT;
}

bool day_parse(const char *string, Day *day, Error *error)
{
    Date date;
    const char *next = string;
    if (!read_year_first(&next, &date) || *next)
        return FAIL(error, "'%.40s' is no date; write the year first, as in 2026-03-14", string);
    if (!date_exists(date))
        return FAIL(error, "the calendar has no %s; write year, month, day", string);
    *day = day_from_date(date);
    return true;
}
