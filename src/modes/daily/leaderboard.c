#include "modes/daily/leaderboard.h"

#include "base/memory.h"
#include "base/number.h"
#include "modes/daily/stats.h"
#include "modes/host/posts.h"

#include <stdio.h>
#include <stdlib.h>

enum { RECORD, HINTS, TURNS, STREAK, SOLUTION, FIELDS };
enum { LONGEST_SOLUTION = 200 }; /* Bytes. Others need not pay for a longer one at every look. */

static Topic topic_of(Day day, int minimum)
{
    Topic topic;
    snprintf(topic.text, sizeof topic.text, "daily-%.10s-%d", day_name(day).text, minimum);
    return topic;
}

static bool publish(const Visit *visit, const DailyResults *results, const DailyResult *result,
                    Error *error)
{
    if (!result || !result->record)
        return true;
    DailyResults until_then = {results->items, (size_t)(result - results->items) + 1, 0};
    int streak = result->on_the_day ? daily_stats(&until_then, result->day).streak : 0;
    const int numbers[SOLUTION] = {result->record, result->hints, result->turns, streak};
    char digits[SOLUTION][12];
    const char *fields[FIELDS];
    for (int i = 0; i < SOLUTION; i++) {
        snprintf(digits[i], sizeof digits[i], "%d", numbers[i]);
        fields[i] = digits[i];
    }
    fields[SOLUTION] =
        result->solution.length <= LONGEST_SOLUTION ? text_string(&result->solution) : "";
    return post_publish(visit, topic_of(result->day, result->minimum).text, fields, FIELDS, error);
}

/* Damage to the visitor's own file is reported where the problem is opened. */
static DailyResults own_results(const Store *own)
{
    DailyResults results = {0};
    daily_results_read(&results, own, &(Error){0});
    return results;
}

static bool publish_saved(const Visit *visit, const Store *own, Day day, int minimum,
                          bool *is_solved, Error *error)
{
    DailyResults results = own_results(own);
    const DailyResult *result = daily_results_find(&results, day, minimum);
    *is_solved = result && result->record;
    bool done = publish(visit, &results, result, error);
    daily_results_free(&results);
    return done;
}

bool daily_result_submit(const Store *own, const Visit *visit, const DailyResult *result,
                         Error *error)
{
    return daily_result_save(own, result, false, error) &&
           (!visit || !result->record ||
            publish_saved(visit, own, result->day, result->minimum, &(bool){0}, error));
}

bool leaderboard_catch_up(const Visit *visit, const Store *own, Error *error)
{
    DailyResults results = own_results(own);
    size_t count = results.count;
    while (count > 0 && !results.items[count - 1].record)
        count--;
    bool done = true;
    for (size_t i = count;
         done && i-- > 0 && results.items[i].day >= results.items[count - 1].day - 1;)
        done = publish(visit, &results, &results.items[i], error);
    daily_results_free(&results);
    return done;
}

/* Until the sort, the rank holds the order of posting. */
static void add_standing(const Post *post, void *data)
{
    Leaderboard *board = data;
    int64_t numbers[SOLUTION];
    for (int i = 0; i < SOLUTION; i++)
        if (post->field_count < FIELDS || !number_parse(post->fields[i], 0, INT32_MAX, &numbers[i]))
            return;
    board->standings =
        reserve(board->standings, &board->capacity, board->count + 1, sizeof(Standing));
    board->standings[board->count] = (Standing){.name = post->author,
                                                .rank = (int)board->count,
                                                .record = (int)numbers[RECORD],
                                                .hints = (int)numbers[HINTS],
                                                .turns = (int)numbers[TURNS],
                                                .streak = (int)numbers[STREAK],
                                                .is_own = post->is_own,
                                                .solution = board->solutions.length};
    board->count++;
    if (board->shows_solutions) {
        text_add_safe(&board->solutions, post->fields[SOLUTION]);
        text_add_bytes(&board->solutions, "", 1);
    }
}

static int compare_results(const Standing *a, const Standing *b)
{
    const int differences[] = {!a->streak - !b->streak, a->record - b->record, a->hints - b->hints,
                               a->turns - b->turns};
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

static int best_first(const void *a, const void *b)
{
    int order = compare_results(a, b);
    return order ? order : ((const Standing *)a)->rank - ((const Standing *)b)->rank;
}

static void rank(Leaderboard *board)
{
    Standing *standings = board->standings;
    if (board->count)
        qsort(standings, board->count, sizeof *standings, best_first);
    for (size_t i = 0; i < board->count; i++) {
        bool ties = i > 0 && compare_results(&standings[i - 1], &standings[i]) == 0;
        standings[i].rank = ties ? standings[i - 1].rank : (int)i + 1;
    }
}

bool leaderboard_read(Leaderboard *board, const Visit *visit, const Store *own, Day day,
                      int minimum, Error *error)
{
    /* The board can still be read on a full disk, where saving has already said what is wrong. */
    publish_saved(visit, own, day, minimum, &board->shows_solutions, &(Error){0});
    bool read = posts_read(visit, topic_of(day, minimum).text, add_standing, board, error);
    rank(board);
    return read;
}

void leaderboard_free(Leaderboard *board)
{
    free(board->standings);
    text_free(&board->solutions);
    *board = (Leaderboard){0};
}

const char *leaderboard_solution(const Leaderboard *board, const Standing *standing)
{
    return text_string(&board->solutions) + standing->solution;
}
