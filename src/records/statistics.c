#include "records/statistics.h"

#include <math.h>

enum { MOST_DROPPED = 5 };

/* A DNF sorts last. */
#define DNF_IN_RING UINT32_MAX

static const struct {
    const char *name;
    size_t size;
    size_t dropped; /* From each end: a twentieth, rounded up. */
} rules[STATISTIC_COUNT] = {
    {"single", 1, 0}, {"mo3", 3, 0},   {"ao5", 5, 1},
    {"ao12", 12, 1},  {"ao50", 50, 3}, {"ao100", LONGEST_AVERAGE, MOST_DROPPED},
};

const char *statistic_name(Statistic statistic)
{
    return rules[statistic].name;
}

size_t statistic_size(Statistic statistic)
{
    return rules[statistic].size;
}

Figures figures_empty(void)
{
    Figures figures = {.mean = RESULT_NONE, .deviation = RESULT_NONE};
    for (int i = 0; i < STATISTIC_COUNT; i++)
        figures.current[i] = figures.best[i] = figures.beaten[i] = RESULT_NONE;
    return figures;
}

Tally tally_empty(ResultUnit unit)
{
    Tally tally = {.figures = figures_empty()};
    tally.figures.unit = unit;
    return tally;
}

static int64_t step_of(ResultUnit unit)
{
    return unit == UNIT_HUNDREDTHS || unit == UNIT_MOVES ? HUNDREDTH : 1;
}

Result rounded_mean(ResultUnit unit, int64_t sum, int64_t count)
{
    int64_t step = step_of(unit);
    return count > 0 ? (2 * sum + count * step) / (2 * count * step) * step : RESULT_DNF;
}

static int64_t kept_by(Statistic statistic)
{
    return (int64_t)(rules[statistic].size - 2 * rules[statistic].dropped);
}

static const uint32_t *last_of(const Tally *tally, size_t count)
{
    return tally->latest + tally->ranked % LONGEST_AVERAGE + LONGEST_AVERAGE - count;
}

/* The sum of the `few` highest values. A `flip` of all ones reverses their order, and so gives the
 * sum of the lowest. */
static inline int64_t sum_of_extremes(const uint32_t *values, size_t count, size_t few,
                                      uint32_t flip)
{
    uint32_t highest[MOST_DROPPED] = {0}; /* Falling. */
    for (size_t i = 0; i < count; i++) {
        /* Each value sinks to its place without a branch, which no processor could predict. */
        uint32_t value = values[i] ^ flip;
#pragma GCC unroll 5
        for (size_t place = 0; place < MOST_DROPPED; place++) {
            uint32_t held = highest[place];
            highest[place] = value > held ? value : held;
            value = value > held ? held : value;
        }
    }
    int64_t sum = 0;
    for (size_t i = 0; i < few; i++)
        sum += highest[i] ^ flip;
    return sum;
}

/* Also gives the sum of the solves that it keeps. There must be enough solves for it. */
static Result average_of(const Tally *tally, Statistic statistic, int64_t *sum)
{
    size_t size = rules[statistic].size, dropped = rules[statistic].dropped, dnfs = 0;
    const uint32_t *values = last_of(tally, size);
    int64_t all = 0;
    for (size_t i = 0; i < size; i++) {
        all += values[i];
        dnfs += values[i] == DNF_IN_RING;
    }
    if (dropped > 0)
        all -= sum_of_extremes(values, size, dropped, 0) +
               sum_of_extremes(values, size, dropped, UINT32_MAX);
    *sum = all;
    return dnfs > dropped ? RESULT_DNF
                          : rounded_mean(tally->figures.unit, *sum, kept_by(statistic));
}

static inline void seek_best(Tally *tally, Statistic statistic)
{
    Figures *figures = &tally->figures;
    Result best = figures->best[statistic];
    int64_t *floor = &tally->floors[statistic];
    bool out_of_reach = best < RESULT_DNF ? *floor >= best * kept_by(statistic)
                                          : tally->ranked < rules[statistic].size;
    Result average = out_of_reach ? RESULT_NONE : average_of(tally, statistic, floor);
    if (average < best) {
        figures->beaten[statistic] = best;
        figures->best_at[statistic] = figures->solves;
        figures->best[statistic] = average;
    }
}

static uint32_t ring_value(Result result)
{
    return result == RESULT_DNF ? DNF_IN_RING : (uint32_t)result;
}

void tally_lead_in(Tally *tally, Result result)
{
    size_t place = tally->ranked++ % LONGEST_AVERAGE;
    tally->latest[place] = tally->latest[place + LONGEST_AVERAGE] = ring_value(result);
}

/* Most averages are far from the best, and need not be worked out: from one solve to the next, the
 * sum of an average falls by at most the difference between the solve that leaves and the new one.
 */
void tally_add(Tally *tally, Result result, bool ranked)
{
    Figures *figures = &tally->figures;
    uint32_t value = ring_value(result);
    figures->solves++;
    figures->dnfs += result == RESULT_DNF;
    figures->unranked += !ranked;
    if (!ranked)
        return;
    if (result != RESULT_DNF) {
        figures->finished++;
        figures->sum += value;
        figures->squares += (double)value * value;
    }

#pragma GCC unroll 6
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        int64_t gain = (int64_t)last_of(tally, rules[i].size)[0] - value;
        tally->floors[i] -= gain > 0 ? gain : 0;
    }
    tally_lead_in(tally, result);
    if (figures->unit == UNIT_POINTS) {
        seek_best(tally, STATISTIC_SINGLE);
        return;
    }
#pragma GCC unroll 6
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        seek_best(tally, i);
}

void figures_join(Figures *figures, const Figures *next)
{
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        if (next->best[i] >= figures->best[i])
            continue;
        figures->beaten[i] =
            next->beaten[i] < figures->best[i] ? next->beaten[i] : figures->best[i];
        figures->best[i] = next->best[i];
        figures->best_at[i] = figures->solves + next->best_at[i];
    }
    figures->solves += next->solves;
    figures->dnfs += next->dnfs;
    figures->unranked += next->unranked;
    figures->finished += next->finished;
    figures->sum += next->sum;
    figures->squares += next->squares;
}

Result tally_average(const Tally *tally, Statistic statistic)
{
    int64_t sum;
    bool exists = rules[statistic].size <= tally->ranked &&
                  (statistic == STATISTIC_SINGLE || tally->figures.unit != UNIT_POINTS);
    return exists ? average_of(tally, statistic, &sum) : RESULT_NONE;
}

static Result deviation_of(const Figures *figures)
{
    double sum = (double)figures->sum, count = (double)figures->finished;
    double variance = fmax(0, (figures->squares - sum * sum / count) / (count - 1));
    int64_t step = step_of(figures->unit);
    return llround(sqrt(variance) / (double)step) * step;
}

Figures tally_figures(const Tally *tally)
{
    Figures figures = tally->figures;
    if (figures.unit != UNIT_POINTS && figures.solves > figures.unranked)
        figures.mean = rounded_mean(figures.unit, figures.sum, figures.finished);
    if (figures.unit != UNIT_POINTS && figures.finished > 1)
        figures.deviation = deviation_of(&figures);
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        figures.current[i] = tally_average(tally, i);
    return figures;
}

static Result average_after(const Tally *tally, Statistic statistic, Result next)
{
    Tally after = *tally;
    tally_lead_in(&after, next);
    return tally_average(&after, statistic);
}

/* A slower solve never gives a better average, so the slowest that will do is found by halving. */
static Result slowest_to_beat(const Tally *tally, Statistic statistic, Result best)
{
    int64_t step = tally->figures.unit == UNIT_MOVES ? ONE_MOVE : step_of(tally->figures.unit);
    int64_t enough = 0, too_slow = LONGEST_TIME / step;
    while (too_slow - enough > 1) {
        int64_t middle = (enough + too_slow) / 2;
        if (average_after(tally, statistic, middle * step) < best)
            enough = middle;
        else
            too_slow = middle;
    }
    return enough > 0 ? enough * step : RESULT_NONE;
}

Outlook tally_outlook(const Tally *tally, Statistic statistic, Result best)
{
    Outlook outlook = {RESULT_NONE, RESULT_NONE, RESULT_NONE};
    Result worst = average_after(tally, statistic, RESULT_DNF);
    /* A mean drops nothing, so the next solve could make it anything. */
    if (rules[statistic].dropped > 0) {
        outlook.best_possible = average_after(tally, statistic, 0);
        outlook.worst_possible = worst;
    }
    if (best < RESULT_DNF && worst != RESULT_NONE)
        outlook.needed = worst < best ? RESULT_DNF : slowest_to_beat(tally, statistic, best);
    return outlook;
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
