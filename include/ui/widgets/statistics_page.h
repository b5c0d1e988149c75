/* Pages of further figures for the view of a SolveList. They take a pass over every solve, so they
 * are made in the background, from a reading of their own. */
#pragma once

#include "ui/widgets/solve_list.h"

typedef enum { PAGE_STATISTICS, PAGE_BESTS } StatisticsPage;

/* Handlers for a screen that starts with a SolveList, which must have a view. */
void statistics_page_open(void *self, int page);
void statistics_page_ask_average(void *self, int unused);
