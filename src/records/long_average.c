#include "records/long_average.h"

#include "base/memory.h"

#include <stdlib.h>

enum { DROPPED_SHARE = 20 };

typedef struct {
    int64_t count, sum;
} Totals;

/* The solves of the sliding window, in a Fenwick tree with a leaf for each solve by its rank among
 * all. It gives the sum of the window's best n in logarithmic time. */
typedef struct {
    Totals *nodes; /* From 1. */
    size_t leaves;
} Window;

static void window_change(Window *window, size_t rank, int count, Result result)
{
    for (size_t node = rank + 1; node <= window->leaves; node += node & -node) {
        window->nodes[node].count += count;
        window->nodes[node].sum += count * (result == RESULT_DNF ? 0 : result);
    }
}

static int64_t sum_of_best(const Window *window, size_t wanted)
{
    Totals taken = {0};
    size_t node = 0;
    for (size_t step = (size_t)1 << (63 - __builtin_clzll(window->leaves)); step > 0; step /= 2) {
        if (node + step > window->leaves ||
            taken.count + window->nodes[node + step].count > (int64_t)wanted)
            continue;
        node += step;
        taken.count += window->nodes[node].count;
        taken.sum += window->nodes[node].sum;
    }
    return taken.sum;
}

static int compare_pointed(const void *left, const void *right)
{
    Result a = **(const Result *const *)left, b = **(const Result *const *)right;
    return (a > b) - (a < b);
}

static size_t *ranks_of(const Result *results, size_t count)
{
    const Result **sorted = allocate(count, sizeof(const Result *));
    for (size_t i = 0; i < count; i++)
        sorted[i] = &results[i];
    qsort(sorted, count, sizeof(const Result *), compare_pointed);
    size_t *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++)
        ranks[sorted[i] - results] = i;
    free(sorted);
    return ranks;
}

LongAverage long_average(ResultUnit unit, const Result *results, size_t count, size_t size)
{
    LongAverage average = {size, RESULT_NONE, RESULT_NONE};
    if (count < size || unit == UNIT_POINTS)
        return average;
    size_t *ranks = ranks_of(results, count);
    size_t dropped = (size + DROPPED_SHARE - 1) / DROPPED_SHARE, dnfs = 0;
    Window window = {allocate(count + 1, sizeof(Totals)), count};
    for (size_t end = 0; end < count; end++) {
        window_change(&window, ranks[end], 1, results[end]);
        dnfs += results[end] == RESULT_DNF;
        if (end + 1 < size)
            continue;
        int64_t sum = sum_of_best(&window, size - dropped) - sum_of_best(&window, dropped);
        average.current =
            dnfs > dropped ? RESULT_DNF : rounded_mean(unit, sum, (int64_t)(size - 2 * dropped));
        average.best = sooner(average.best, average.current);
        size_t first = end + 1 - size;
        window_change(&window, ranks[first], -1, results[first]);
        dnfs -= results[first] == RESULT_DNF;
    }
    free(window.nodes);
    free(ranks);
    return average;
}
