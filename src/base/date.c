#include "base/date.h"

#include "base/number.h"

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

const char *month_name(int month)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return names[month - 1];
}

/* Writes a number's digits from right to left, ending at `last`, over zeros that are there already.
 * It is done by hand because snprintf took a sixth of an import's time. */
static void fill_in(char *last, int number)
{
    for (; number > 0; number /= 10)
        *last-- = (char)('0' + number % 10);
}

DayName day_name(Day day)
{
    Date date = date_from_day(day);
    DayName name = {"0000-00-00"};
    fill_in(name.text + 3, date.year % 10000);
    fill_in(name.text + 6, date.month % 100);
    fill_in(name.text + 9, date.day % 100);
    return name;
}

Timestamp timestamp_name(Milliseconds moment)
{
    if (moment <= 0 || moment > LATEST_MOMENT)
        return (Timestamp){""};
    Timestamp name = {"0000-00-00T00:00:00.000Z"};
    int time = (int)(moment % MILLISECONDS_A_DAY), seconds = time / 1000;
    memcpy(name.text, day_name(day_of_moment(moment)).text, sizeof "0000-00-00" - 1);
    fill_in(name.text + 12, seconds / 3600);
    fill_in(name.text + 15, seconds / 60 % 60);
    fill_in(name.text + 18, seconds % 60);
    fill_in(name.text + 22, time % 1000);
    return name;
}

Timestamp timestamp_brief(Milliseconds local_time)
{
    Timestamp name = timestamp_name(local_time);
    name.text[strlen("2026-01-31")] = ' ';
    name.text[strlen("2026-01-31 23:59")] = '\0';
    return name;
}
