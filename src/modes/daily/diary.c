#include "modes/daily/diary.h"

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

void diary_free(Diary *diary)
{
    for (size_t i = 0; i < diary->count; i++) {
        text_free(&diary->results[i].solution);
        text_free(&diary->results[i].position);
    }
    free(diary->results);
    *diary = (Diary){0};
}

/* The index of the first result that is not before this problem. */
static size_t index_of(const Diary *diary, Day day, int minimum)
{
    size_t low = 0;
    for (size_t high = diary->count; low < high;) {
        size_t middle = (low + high) / 2;
        const DailyResult *result = &diary->results[middle];
        if (result->day < day || (result->day == day && result->minimum < minimum))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const DailyResult *diary_find(const Diary *diary, Day day, int minimum)
{
    size_t index = index_of(diary, day, minimum);
    const DailyResult *result = index < diary->count ? &diary->results[index] : NULL;
    return result && result->day == day && result->minimum == minimum ? result : NULL;
}

DailyResult *diary_entry(Diary *diary, Day day, int minimum)
{
    size_t index = index_of(diary, day, minimum), size = sizeof(DailyResult);
    if (!diary_find(diary, day, minimum)) {
        diary->results = reserve(diary->results, &diary->capacity, diary->count + 1, size);
        memmove(&diary->results[index + 1], &diary->results[index],
                (diary->count++ - index) * size);
        diary->results[index] = (DailyResult){.day = day, .minimum = minimum};
    }
    return &diary->results[index];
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

static void read_line(Diary *diary, const char *const *fields)
{
    int64_t numbers[ON_THE_DAY + 1];
    Day day;
    for (int field = MINIMUM; field <= ON_THE_DAY; field++)
        if (!number_parse(fields[field], 0, INT32_MAX / 2, &numbers[field]))
            return;
    if (!day_parse(fields[DATE], &day, &(Error){0}) || numbers[MINIMUM] > LARGEST_MINIMUM)
        return;
    DailyResult *result = diary_entry(diary, day, (int)numbers[MINIMUM]);
    join(result,
         &(DailyResult){.record = (int)numbers[RECORD],
                        .turns = (int)numbers[TURNS],
                        .hints = (int)numbers[HINTS],
                        .on_the_day = numbers[ON_THE_DAY] != 0},
         fields[SOLUTION]);
    text_clear(&result->position);
    text_add(&result->position, fields[POSITION]);
}

bool diary_read(Diary *diary, const Store *store, Error *error)
{
    TsvReader reader = tsv_open(store, &format);
    while (tsv_next(&reader))
        if (reader.field_count >= FIELDS && strcmp(reader.fields[END], WHOLE) == 0)
            read_line(diary, reader.fields);
    return tsv_close(&reader, error);
}

bool diary_catch_up(Diary *diary, const Store *store, Error *error)
{
    Diary kept = {0};
    bool read = diary_read(&kept, store, error);
    for (size_t i = 0; i < kept.count; i++) {
        const DailyResult *news = &kept.results[i];
        DailyResult *result = diary_entry(diary, news->day, news->minimum);
        if (!result->turns && !result->position.length)
            text_add(&result->position, text_string(&news->position));
        join(result, news, text_string(&news->solution));
    }
    diary_free(&kept);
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

bool diary_append(const Store *store, const Text *line, Error *error)
{
    return tsv_append(store, &format, line, error);
}

void daily_result_resume(const DailyResult *result, Quest *quest)
{
    quest->turns = result->turns;
    quest->hints = result->hints;
}

bool daily_result_update(DailyResult *result, const Quest *quest, bool on_the_day)
{
    bool solved = quest_is_solved(quest);
    DailyResult news = {.record = solved ? (int)quest->line.count : 0,
                        .turns = quest->turns,
                        .hints = quest->hints,
                        .on_the_day = on_the_day && solved};
    Text solution = {0};
    if (is_better(&news, result))
        alg_format(quest->history.puzzle, &quest->line, &solution);
    bool changed = join(result, &news, text_string(&solution));
    text_free(&solution);
    return changed;
}
