#include "modes/daily/results.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "records/tsv.h"

#include <stdlib.h>
#include <string.h>

enum { DATE, MINIMUM, RECORD, TURNS, HINTS, ON_THE_DAY, SOLUTION, POSITION, END, FIELDS };

static const TsvFormat format = {
    "daily", 1, "date\tminimum\trecord\tturns\thints\ton the day\tsolution\tposition\tend"};

/* The last field of a line that was written whole. */
static const char WHOLE[] = "end";

void daily_results_free(DailyResults *results)
{
    for (size_t i = 0; i < results->count; i++) {
        text_free(&results->items[i].solution);
        text_free(&results->items[i].position);
    }
    free(results->items);
    *results = (DailyResults){0};
}

/* The index of the first result that is not before this problem. */
static size_t index_of(const DailyResults *results, Day day, int minimum)
{
    size_t low = 0;
    for (size_t high = results->count; low < high;) {
        size_t middle = (low + high) / 2;
        const DailyResult *result = &results->items[middle];
        if (result->day < day || (result->day == day && result->minimum < minimum))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const DailyResult *daily_results_find(const DailyResults *results, Day day, int minimum)
{
    size_t index = index_of(results, day, minimum);
    const DailyResult *result = index < results->count ? &results->items[index] : NULL;
    return result && result->day == day && result->minimum == minimum ? result : NULL;
}

DailyResult *daily_results_entry(DailyResults *results, Day day, int minimum)
{
    size_t index = index_of(results, day, minimum), size = sizeof(DailyResult);
    if (!daily_results_find(results, day, minimum)) {
        results->items = reserve(results->items, &results->capacity, results->count + 1, size);
        memmove(&results->items[index + 1], &results->items[index],
                (results->count++ - index) * size);
        results->items[index] = (DailyResult){.day = day, .minimum = minimum};
    }
    return &results->items[index];
}

static bool is_better(const DailyResult *news, const DailyResult *result)
{
    return news->record && (!result->record || news->record < result->record);
}

/* Returns whether anything but the turns has changed. */
static bool join(DailyResult *result, const DailyResult *news, const char *solution)
{
    bool better = is_better(news, result);
    bool changed = better || news->hints > result->hints || news->on_the_day > result->on_the_day;
    if (!result->record)
        result->turns = max_int(result->turns, news->turns);
    if (better) {
        result->record = news->record;
        text_clear(&result->solution);
        text_add(&result->solution, solution);
    }
    result->hints = max_int(result->hints, news->hints);
    result->on_the_day |= news->on_the_day;
    return changed;
}

static void read_line(DailyResults *results, const char *const *fields)
{
    int64_t numbers[ON_THE_DAY + 1];
    Day day;
    for (int field = MINIMUM; field <= ON_THE_DAY; field++)
        if (!number_parse(fields[field], 0, INT32_MAX / 2, &numbers[field]))
            return;
    if (!day_parse(fields[DATE], &day, &(Error){0}) || numbers[MINIMUM] > LARGEST_MINIMUM)
        return;
    DailyResult *result = daily_results_entry(results, day, (int)numbers[MINIMUM]);
    join(result,
         &(DailyResult){.record = (int)numbers[RECORD],
                        .turns = (int)numbers[TURNS],
                        .hints = (int)numbers[HINTS],
                        .on_the_day = numbers[ON_THE_DAY] != 0},
         fields[SOLUTION]);
    text_clear(&result->position);
    text_add(&result->position, fields[POSITION]);
}

bool daily_results_read(DailyResults *results, const Store *store, Error *error)
{
    TsvReader reader = tsv_open(store, &format);
    while (tsv_next(&reader))
        if (reader.field_count >= FIELDS && strcmp(reader.fields[END], WHOLE) == 0)
            read_line(results, reader.fields);
    return tsv_close(&reader, error);
}

bool daily_results_catch_up(DailyResults *results, const Store *store, Error *error)
{
    DailyResults kept = {0};
    bool read = daily_results_read(&kept, store, error);
    for (size_t i = 0; i < kept.count; i++) {
        const DailyResult *news = &kept.items[i];
        DailyResult *result = daily_results_entry(results, news->day, news->minimum);
        if (!result->turns && !result->position.length)
            text_add(&result->position, text_string(&news->position));
        join(result, news, text_string(&news->solution));
    }
    daily_results_free(&kept);
    return read;
}

void daily_result_format(const DailyResult *result, Text *line)
{
    const int numbers[] = {result->minimum, result->record, result->turns, result->hints,
                           result->on_the_day};
    tsv_add(line, day_name(result->day).text);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        tsv_add_number(line, numbers[i]);
    tsv_add(line, text_string(&result->solution));
    tsv_add(line, text_string(&result->position));
    tsv_add(line, WHOLE);
    tsv_end_line(line);
}

bool daily_results_append(const Store *store, const Text *line, Error *error)
{
    return tsv_append(store, &format, line, error);
}

void daily_result_resume(const DailyResult *result, ProblemAttempt *attempt)
{
    attempt->turns = result->turns;
    attempt->hints = result->hints;
}

bool daily_result_update(DailyResult *result, const ProblemAttempt *attempt, bool on_the_day)
{
    bool solved = problem_attempt_is_solved(attempt);
    DailyResult news = {.record = solved ? (int)attempt->line.count : 0,
                        .turns = attempt->turns,
                        .hints = attempt->hints,
                        .on_the_day = on_the_day && solved};
    Text solution = {0};
    if (is_better(&news, result))
        alg_format(attempt->history.puzzle, &attempt->line, &solution);
    bool changed = join(result, &news, text_string(&solution));
    text_free(&solution);
    return changed;
}
