#include "modes/daily/stats.h"

#include "base/number.h"

static int spread_band(const DailyResult *result)
{
    static const int most_over[SPREAD_BANDS - 1] = {0, 2, 5, 10};
    int band = 0;
    while (band < SPREAD_BANDS - 1 && result->record - result->minimum > most_over[band])
        band++;
    return band;
}

const char *spread_band_name(int band)
{
    static const char *const names[SPREAD_BANDS] = {"minimum", "+1 to 2", "+3 to 5", "+6 to 10",
                                                    "more"};
    return names[band];
}

DailyStats daily_stats(const DailyResults *results, Day today)
{
    DailyStats stats = {0};
    Day last = 0;
    for (size_t i = 0; i < results->count; i++) {
        const DailyResult *result = &results->items[i];
        if (!result->record)
            continue;
        stats.solved++;
        stats.spread[spread_band(result)]++;
        if (!result->on_the_day || result->day == last)
            continue;
        stats.streak = result->day == last + 1 ? stats.streak + 1 : 1;
        stats.longest_streak = max_int(stats.longest_streak, stats.streak);
        last = result->day;
    }
    if (last < today - 1)
        stats.streak = 0;
    return stats;
}

const char *daily_result_badge(const DailyResult *result)
{
    return !result->record ? "" : result->record == result->minimum ? "★" : "+";
}

void daily_result_share(const DailyResult *result, int streak, Text *text)
{
    text_printf(text, "Today's cube #%d, %s\nMinimum %d, ", daily_number(result->day),
                day_name(result->day).text, result->minimum);
    if (result->record)
        text_printf(text, "record %d", result->record);
    else
        text_add(text, "no record yet");
    text_printf(text, ", %d hint%s", result->hints, plural(result->hints));
    if (result->record)
        text_printf(text, "\nFirst solve: %d turn%s in all", result->turns, plural(result->turns));
    if (result->on_the_day && streak > 1)
        text_printf(text, "\nStreak: %d days", streak);
}
