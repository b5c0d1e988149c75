/* The records screen: what its actions and its drawing share. */
#pragma once

#include "ui/screens/records/plots.h"

extern const Screen records_screen;

typedef struct {
    SolveList solves; /* Its view is NULL where the puzzle has no solves. */
    PuzzleKind puzzle;
    bool follows_timer; /* The records are being read to show the timer's group. */

    Plots plots;
    int top, page;  /* The first row on show, and the number of rows. */
    Statistic best; /* The kind of best that was last gone to. */
    bool one_plot;  /* There is room for only one, */
    bool histogram; /* and this is it. */
    Text span_name; /* "since 2026-01-01"; empty for all dates. */
} RecordsScreen;

/* groups.c. The screen offers each group of its puzzle, and of events that have no puzzle here. */
bool records_has_other_groups(const void *self);
RecordView *records_latest_group(const RecordsScreen *screen, PuzzleKind puzzle);

/* Adds "Normal", or with the event where that is not the picker's puzzle: "clock: Normal". */
void records_group_label(const RecordView *view, Text *label);

/* Handlers. */
void records_step_group(void *self, int way);
void records_offer_groups(void *self, int unused);
void records_offer_events(void *self, int unused);
void records_offer_dates(void *self, int unused);

/* Handlers. The last copies a single or an average that ends with the selected solve. */
void records_go_to_best(void *self, int statistic);
void records_replay(void *self, int unused);
void records_click_row(void *self, int row); /* A click on the selected one replays it. */
void records_copy(void *self, int statistic);

Milliseconds records_draw(void *self, Canvas *canvas, Rect area);
void records_draw_solves(RecordsScreen *screen, Canvas *canvas, Rect area, Rect detail);
