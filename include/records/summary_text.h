/* A view's further figures in words, for a page and for `cube records`. Each line is a term, a tab
 * and its meaning. */
#pragma once

#include "records/summary.h"

/* Adds "204 solves, 12 DNF, 3 not counted". */
void figures_count(const Figures *figures, Text *text);

/* The deviation, what the next solve can do, today and this week, and the phases. */
void summary_describe(const RecordView *view, const Summary *summary, Text *lines);
void long_average_describe(ResultUnit unit, LongAverage average, Text *lines);

/* A line for each day on which a best was set, latest first, for up to `most_days`. */
void bests_describe(const RecordView *view, LocalTime *local, size_t most_days, Text *lines);
