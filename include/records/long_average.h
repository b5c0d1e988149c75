/* An average of any number of solves. records/statistics.h is quicker for the usual ones. */
#pragma once

#include "records/statistics.h"

enum { SMALLEST_AVERAGE = 3, LARGEST_AVERAGE = 1000000 };

typedef struct {
    size_t size;
    Result current, best;
} LongAverage;

/* `results` are oldest first. It takes some tens of milliseconds for 200,000, whatever the size. */
LongAverage long_average(ResultUnit unit, const Result *results, size_t count, size_t size);
