#include "base/date.h"

#include "base/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Years are counted from March here, so that a leap day is a year's last. */
enum { DAYS_BEFORE_1970 = 719468, DAYS_IN_400_YEARS = 146097 };

static int days_before_year(int year)
{
    return year * 365 + year / 4 - year / 100 + year / 400;
}

/* From March on, every five months have 153 days. */
static int days_before_month(int months_since_march)
{
    return (months_since_march * 153 + 2) / 5;
}

Day day_from_date(Date date)
{
    return days_before_year(date.year - (date.month < 3)) +
           days_before_month((date.month + 9) % 12) + date.day - 1 - DAYS_BEFORE_1970;
}

Date date_from_day(Day day)
{
    int days = day + DAYS_BEFORE_1970;
    int year = (int)((int64_t)days * 400 / DAYS_IN_400_YEARS) + 1;
    while (days_before_year(year) > days)
        year--;
    days -= days_before_year(year);
    int months = (days * 5 + 2) / 153;
    return (Date){year + (months >= 10), (months + 2) % 12 + 1,
                  days - days_before_month(months) + 1};
}

Day day_of_moment(Milliseconds moment)
{
    return (Day)(moment / MILLISECONDS_A_DAY - (moment % MILLISECONDS_A_DAY < 0));
}

bool date_exists(Date date)
{
    return date.year >= 1 && date.year <= 9999 && date.month >= 1 && date.month <= 12 &&
           date.day >= 1 && date.day <= 31 && date_from_day(day_from_date(date)).day == date.day;
}

int day_of_week(Day day)
{
    enum { THURSDAY = 3 };
    return wrap_int(day + THURSDAY, 7);
}

DayName day_name(Day day)
{
    Date date = date_from_day(day);
    DayName name;
    snprintf(name.text, sizeof name.text, "%04u-%02u-%02u", (unsigned)date.year % 10000,
             (unsigned)date.month % 100, (unsigned)date.day % 100);
    return name;
}

/* Gives -1 where there are too few digits. */
static int read_field(const char **cursor, int fewest, int most)
{
    int value = 0, digits = 0;
    for (; digits < most && isdigit((unsigned char)**cursor); digits++)
        value = value * 10 + *(*cursor)++ - '0';
    *cursor += **cursor && strchr("-/.", **cursor);
    return digits < fewest ? -1 : value;
}

bool day_parse(const char *string, Day *day, Error *error)
{
    const char *cursor = string;
    int fewest = strpbrk(string, "-/.") ? 1 : 2;
    Date date;
    date.year = read_field(&cursor, 4, 4);
    date.month = read_field(&cursor, fewest, 2);
    date.day = read_field(&cursor, fewest, 2);
    if (*cursor || date.year < 0 || date.month < 0 || date.day < 0)
        return FAIL(error, "'%.40s' is no date; write the year first, as in 2026-03-14", string);
    if (!date_exists(date))
        return FAIL(error, "the calendar has no %s; write year, month, day", string);
    *day = day_from_date(date);
    return true;
}
