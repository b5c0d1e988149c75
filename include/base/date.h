/* Calendar days and moments, without time zones or the system's clock. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* A moment or a span. A moment counts from 1970 (UTC) or is read from a steady clock. */
typedef int64_t Milliseconds;

/* Days since 1970-01-01. */
typedef int32_t Day;

#define MILLISECONDS_A_DAY ((Milliseconds)86400000)
#define NEVER INT64_MAX

typedef struct {
    int year, month, day; /* Months and days count from 1. */
} Date;

typedef struct {
    char text[16];
} DayName;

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

/* YYYY-MM-DD. */
DayName day_name(Day day);

/* Reads year, month and day, in that order, with `-`, `/`, `.` or nothing between them. */
bool day_parse(const char *string, Day *day, Error *error);
