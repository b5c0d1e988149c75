#include "game/statistics.h"

#include <string.h>

enum { HUNDREDTH = 10 };

/* A DNF sorts last. */
#define DNF_HUNDREDTHS UINT32_MAX

static const struct {
    const char *name;
    size_t size;
    size_t dropped; /* From each end: a twentieth, rounded up. */
} rules[STATISTIC_COUNT] = {
    {"single", 1, 0}, {"mo3", 3, 0},   {"ao5", 5, 1},
    {"ao12", 12, 1},  {"ao50", 50, 3}, {"ao100", LONGEST_AVERAGE, 5},
};

const char *statistic_name(Statistic statistic)
{
    return rules[statistic].name;
}

Tally tally_empty(void)
{
    Tally tally = {.figures.mean = RESULT_NONE};
    for (int i = 0; i < STATISTIC_COUNT; i++)
        tally.figures.current[i] = tally.figures.best[i] = tally.figures.beaten[i] = RESULT_NONE;
    return tally;
}

static Result rounded_mean(int64_t hundredths, int64_t count)
{
    return count > 0 ? (2 * hundredths + count) / (2 * count) * HUNDREDTH : RESULT_DNF;
}

/* The first place whose value is not lower. Times are too random for a branch to be predicted. */
static size_t place_of(const uint32_t *sorted, size_t count, uint32_t value)
{
    size_t low = 0;
    for (; count > 1; count -= count / 2)
        low += sorted[low + count / 2 - 1] < value ? count / 2 : 0;
    return low + (count == 1 && sorted[low] < value);
}

/* Puts a value in its place and drops the one at `leaving`, which may be the place after the last.
 */
static void window_put(Window *window, size_t count, size_t leaving, uint32_t value)
{
    uint32_t *sorted = window->sorted;
    size_t place = place_of(sorted, count, value);
    window->sum += (int64_t)value - sorted[leaving];
    if (place > leaving) {
        place--;
        memmove(sorted + leaving, sorted + leaving + 1, (place - leaving) * sizeof *sorted);
    } else {
        memmove(sorted + place + 1, sorted + place, (leaving - place) * sizeof *sorted);
    }
    sorted[place] = value;
}

static Result window_average(const Window *window, size_t kept, size_t dropped)
{
    size_t size = kept + 2 * dropped;
    if (window->sorted[size - 1 - dropped] == DNF_HUNDREDTHS)
        return RESULT_DNF;
    int64_t sum = window->sum;
    for (size_t i = 0; i < dropped; i++)
        sum -= (int64_t)window->sorted[i] + window->sorted[size - 1 - i];
    return rounded_mean(sum, (int64_t)kept);
}

/* The average after one more solve, where `earlier` were counted before it. */
static Result slide(Tally *tally, Statistic statistic, size_t earlier, uint32_t value)
{
    Window *window = &tally->windows[statistic];
    size_t size = rules[statistic].size;
    if (earlier < size) {
        window_put(window, earlier, earlier, value);
    } else {
        uint32_t oldest = tally->latest[(earlier - size) % LONGEST_AVERAGE];
        window_put(window, size, place_of(window->sorted, size, oldest), value);
    }
    if (earlier + 1 < size)
        return RESULT_NONE;
    size_t dropped = rules[statistic].dropped;
    return window_average(window, size - 2 * dropped, dropped);
}

void tally_add(Tally *tally, Result result, bool marked)
{
    Figures *figures = &tally->figures;
    size_t earlier = figures->solves - figures->marked;
    figures->solves++;
    figures->dnfs += result == RESULT_DNF;
    figures->marked += marked;
    memset(figures->new_best, 0, sizeof figures->new_best);
    if (marked)
        return;

    uint32_t value = result == RESULT_DNF ? DNF_HUNDREDTHS : (uint32_t)(result / HUNDREDTH);
    if (result != RESULT_DNF) {
        tally->finished++;
        tally->sum += value;
    }
    figures->mean = rounded_mean(tally->sum, tally->finished);
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        Result current = i == STATISTIC_SINGLE ? result : slide(tally, i, earlier, value);
        figures->current[i] = current;
        if (current < figures->best[i]) {
            figures->new_best[i] = current != RESULT_DNF;
            figures->beaten[i] = figures->best[i];
            figures->best[i] = current;
        }
    }
    tally->latest[earlier % LONGEST_AVERAGE] = value;
}

void figures_announce(const Figures *figures, Text *text)
{
    int left = 0;
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        left += figures->new_best[i];
    const char *before = "New best ";
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        if (figures->new_best[i]) {
            text_printf(text, "%s%s", before, statistic_name(i));
            before = --left > 1 ? ", " : " and ";
        }
    }
}
