/* Calendar days and moments, without time zones or the system's clock. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* A point in time or a length of time. A point counts from 1970 (UTC), or is read from a steady
 * clock. */
typedef int64_t Milliseconds;

/* Days since 1970-01-01. */
typedef int32_t Day;

/* In milliseconds. */
enum { HUNDREDTH = 10, TENTH = 100, SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

#define MILLISECONDS_A_DAY ((Milliseconds)86400000)
#define LATEST_MOMENT ((Milliseconds)253402300799999) /* The end of the year 9999. */
#define NEVER INT64_MAX

typedef struct {
    int year, month, day; /* Months and days count from 1. */
} Date;

typedef struct {
    char text[16];
} DayName;

typedef struct {
    char text[48];
} Timestamp;

/* How to take a date like 02/01/2024. With YEAR_FIRST it is refused. */
typedef enum { YEAR_FIRST, DAY_FIRST, MONTH_FIRST } DateOrder;

static inline Milliseconds sooner(Milliseconds a, Milliseconds b)
{
    return a < b ? a : b;
}

Day day_from_date(Date date);
Date date_from_day(Day day);
Day day_of_moment(Milliseconds moment);
bool date_exists(Date date);

/* 0 is Monday. */
int day_of_week(Day day);

/* In English. 1 is January. */
const char *month_name(int month);

/* YYYY-MM-DD. */
DayName day_name(Day day);

/* 2026-01-31T23:59:59.999Z, or nothing for the unknown moment 0. */
Timestamp timestamp_name(Milliseconds moment);

/* 2026-01-31 23:59, for people. */
Timestamp timestamp_brief(Milliseconds local_time);

/* Reads a date from 1970 on, with any time of day and zone: ISO 8601, or as spreadsheets write it
 * (25/01/2024 15:04; Jan 25, 2024, 3:04 PM). Without a zone it is read as UTC, and `*zoned` is
 * false. */
bool timestamp_parse(const char *string, DateOrder order, Milliseconds *moment, bool *zoned);

/* Reads year, month and day, in that order, with `-`, `/`, `.` or nothing between them. */
bool day_parse(const char *string, Day *day, Error *error);
