#include "modes/daily/habit.h"

#include "base/number.h"

int spread_band(const DailyResult *result)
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

Habit habit_of(const Diary *diary, Day today)
{
    Habit habit = {0};
    Day last = 0;
    for (size_t i = 0; i < diary->count; i++) {
        const DailyResult *result = &diary->results[i];
        if (!result->record)
            continue;
        habit.solved++;
        habit.spread[spread_band(result)]++;
        if (!result->on_the_day || result->day == last)
            continue;
        habit.streak = result->day == last + 1 ? habit.streak + 1 : 1;
        habit.longest_streak = max_int(habit.longest_streak, habit.streak);
        last = result->day;
    }
    if (last < today - 1)
        habit.streak = 0;
    return habit;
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
