#include "modes/daily/results.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "records/backup.h"

#include <stdlib.h>
#include <string.h>

enum { DATE, MINIMUM, RECORD, TURNS, HINTS, ON_THE_DAY, SOLUTION, POSITION, END, FIELDS };

#define COLUMNS "date\tminimum\trecord\tturns\thints\ton the day\tsolution\tposition\tend"

static const TsvFormat results_format = {"daily", 1, COLUMNS};
static const TsvFormat open_format = {"daily-open", 1, COLUMNS};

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

/* The later of two lines about a problem has the position. */
static void join_later(DailyResults *results, const DailyResult *news, const char *solution,
                       const char *position)
{
    DailyResult *result = daily_results_entry(results, news->day, news->minimum);
    join(result, news, solution);
    text_clear(&result->position);
    text_add(&result->position, position);
}

static bool read_line(const TsvReader *reader, void *results)
{
    const char *const *fields = reader->fields;
    if (reader->field_count < FIELDS || strcmp(fields[END], WHOLE) != 0)
        return false;
    int64_t numbers[ON_THE_DAY + 1];
    Day day;
    for (int field = MINIMUM; field <= ON_THE_DAY; field++)
        if (!number_parse(fields[field], 0, INT32_MAX / 2, &numbers[field]))
            return false;
    if (!day_parse(fields[DATE], &day, &(Error){0}) || numbers[MINIMUM] > LARGEST_MINIMUM)
        return false;
    join_later(results,
               &(DailyResult){.day = day,
                              .minimum = (int)numbers[MINIMUM],
                              .record = (int)numbers[RECORD],
                              .turns = (int)numbers[TURNS],
                              .hints = (int)numbers[HINTS],
                              .on_the_day = numbers[ON_THE_DAY] != 0},
               fields[SOLUTION], fields[POSITION]);
    return true;
}

bool daily_results_read(DailyResults *results, const Store *store, Error *error)
{
    bool whole = backup_read(store, &results_format, read_line, results, error) == READ_DONE;
    return backup_read(store, &open_format, read_line, results, error) == READ_DONE && whole;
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

static void add_line(const DailyResult *result, Text *lines)
{
    const int numbers[] = {result->minimum, result->record, result->turns, result->hints,
                           result->on_the_day};
    tsv_add(lines, day_name(result->day).text);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        tsv_add_number(lines, numbers[i]);
    tsv_add(lines, text_string(&result->solution));
    tsv_add(lines, text_string(&result->position));
    tsv_add(lines, WHOLE);
    tsv_end_line(lines);
}

typedef struct {
    const DailyResult *result;
    bool is_open;
} Saving;

/* A line moves to daily.tsv before it leaves daily-open.tsv, so a crash between loses nothing. */
static bool save_under_lock(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    const DailyResult *news = saving->result;
    DailyResults open = {0};
    bool saved = backup_read(store, &open_format, read_line, &open, error) != READ_FAILED;
    bool was_open = daily_results_find(&open, news->day, news->minimum) != NULL;
    join_later(&open, news, text_string(&news->solution), text_string(&news->position));
    Text closed_line = {0}, open_lines = {0};
    for (const DailyResult *each = open.items; each < open.items + open.count; each++) {
        bool closes = !saving->is_open && each->day == news->day && each->minimum == news->minimum;
        add_line(each, closes ? &closed_line : &open_lines);
    }
    if (saved && !saving->is_open)
        saved = tsv_append(store, &results_format, &closed_line, error);
    if (saved && (saving->is_open || was_open))
        saved = tsv_replace(store, &open_format, &open_lines, error);
    text_free(&closed_line);
    text_free(&open_lines);
    daily_results_free(&open);
    return saved;
}

bool daily_result_save(const Store *store, const DailyResult *result, bool is_open, Error *error)
{
    return store->exclusively(store, "daily", save_under_lock, &(Saving){result, is_open}, error);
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
