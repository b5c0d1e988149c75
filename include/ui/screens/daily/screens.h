/* The daily and practice screens, and the daily's calendar. */
#pragma once

#include "modes/daily/results.h"
#include "ui/app.h"

/* The board is shown only on a host, and always with a DailyRequest. */
extern const Screen daily_screen, practice_screen, leaderboard_screen;

typedef struct {
    Day day;
    int minimum;
} DailyRequest;

typedef struct {
    int minimum; /* 0 for 3 or 4 at random. */
    uint64_t seed;
} PracticeRequest;

/* Draws a month with each day's result, the streaks and the spread. A click on a day calls `choose`
 * with it. */
void calendar_draw(App *app, Canvas *canvas, Rect area, const DailyResults *results,
                   DailyRequest cursor, Handler *choose, Handler *turn_month);
