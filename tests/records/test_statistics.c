#include "records/long_average.h"
#include "records/statistics.h"
#include "support/test.h"

static void add_many(Tally *tally, int count, Result result)
{
    for (int i = 0; i < count; i++)
        tally_add(tally, result, true);
}

static Figures figures_of(int finished, Result result, int dnfs)
{
    Tally tally = tally_empty(UNIT_HUNDREDTHS);
    add_many(&tally, finished, result);
    add_many(&tally, dnfs, RESULT_DNF);
    return tally_figures(&tally);
}

TEST(averages_drop_a_twentieth_from_each_end)
{
    assert_int_equal(figures_of(5, result_of(1009, PENALTY_NONE), 0).current[STATISTIC_AO5], 1000);
    assert_int_equal(figures_of(47, 10000, 3).current[STATISTIC_AO50], 10000);
    assert_int_equal(figures_of(46, 10000, 4).current[STATISTIC_AO50], RESULT_DNF);
    assert_int_equal(figures_of(95, 10000, 5).current[STATISTIC_AO100], 10000);
    assert_int_equal(figures_of(94, 10000, 6).current[STATISTIC_AO100], RESULT_DNF);
    assert_int_equal(figures_of(4, 10000, 0).current[STATISTIC_AO5], RESULT_NONE);
}

TEST(the_mean_skips_a_dnf_but_a_mean_of_three_does_not)
{
    Tally tally = tally_empty(UNIT_HUNDREDTHS);
    tally_add(&tally, RESULT_DNF, true);
    assert_int_equal(tally_figures(&tally).mean, RESULT_DNF);
    tally_add(&tally, 10000, true);
    tally_add(&tally, 20010, true);
    assert_int_equal(tally_figures(&tally).mean, 15010);
    assert_int_equal(tally_figures(&tally).current[STATISTIC_MO3], RESULT_DNF);
}

TEST(a_marked_solve_is_in_no_figure)
{
    Tally tally = tally_empty(UNIT_HUNDREDTHS);
    add_many(&tally, 4, 10000);
    tally_add(&tally, 1000, false);
    assert_int_equal(tally_figures(&tally).solves, 5);
    assert_int_equal(tally_figures(&tally).best[STATISTIC_SINGLE], 10000);
    assert_int_equal(tally_figures(&tally).mean, 10000);
    assert_int_equal(tally_figures(&tally).current[STATISTIC_AO5], RESULT_NONE);
}

enum { LONGEST_WINDOW = 300 };

static int compare_results(const void *left, const void *right)
{
    Result a = *(const Result *)left, b = *(const Result *)right;
    return (a > b) - (a < b);
}

/* Sorts, drops `dropped` from each end, and rounds the mean of the rest. */
static Result average_by_sorting(const Result *latest, int size, int dropped)
{
    Result sorted[LONGEST_WINDOW], sum = 0;
    memcpy(sorted, latest, size * sizeof *sorted);
    qsort(sorted, size, sizeof *sorted, compare_results);

    for (int i = dropped; i < size - dropped; i++) {
        if (sorted[i] == RESULT_DNF)
            return RESULT_DNF;
        sum += sorted[i];
    }
    return (sum / (size - 2 * dropped) + 5) / 10 * 10;
}

TEST(sliding_agrees_with_working_each_average_out_afresh)
{
    enum { SOLVES = 1500 };
    static const int sizes[STATISTIC_COUNT] = {1, 3, 5, 12, 50, 100};
    static const int dropped[STATISTIC_COUNT] = {0, 0, 1, 1, 3, 5};
    Random random = random_seeded(1);
    Result results[SOLVES];
    Tally tally = tally_empty(UNIT_HUNDREDTHS);
    Figures expected = tally_figures(&tally);
    for (int n = 1; n <= SOLVES; n++) {
        bool dnf = random_below(&random, 20) == 0;
        results[n - 1] = dnf ? RESULT_DNF : 9000 + 10 * random_below(&random, 200);
        tally_add(&tally, results[n - 1], true);
        for (int i = 0; i < STATISTIC_COUNT && sizes[i] <= n; i++) {
            expected.current[i] = average_by_sorting(results + n - sizes[i], sizes[i], dropped[i]);
            if (expected.current[i] < expected.best[i])
                expected.best[i] = expected.current[i];
        }
        Figures found = tally_figures(&tally);
        assert_memory_equal(found.current, expected.current, sizeof expected.current);
        assert_memory_equal(found.best, expected.best, sizeof expected.best);
    }
}

TEST(any_average_agrees_with_sorting_each_window)
{
    enum { COUNT = LONGEST_WINDOW };
    static const int sizes[] = {3, 5, 20, 21, 128, COUNT};
    Random random = random_seeded(1);
    Result results[COUNT];
    for (int i = 0; i < COUNT; i++)
        results[i] = random_below(&random, 25) ? 9000 + 10 * random_below(&random, 60) : RESULT_DNF;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Result current = RESULT_NONE, best = RESULT_NONE;
        for (size_t first = 0; first + sizes[i] <= COUNT; first++)
            best = sooner(best, current = average_by_sorting(results + first, sizes[i],
                                                             (sizes[i] + 19) / 20));
        LongAverage average = long_average(UNIT_HUNDREDTHS, results, COUNT, sizes[i]);
        assert_int_equal(average.current, current);
        assert_int_equal(average.best, best);
    }
    assert_int_equal(long_average(UNIT_HUNDREDTHS, results, COUNT, COUNT + 1).current, RESULT_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(averages_drop_a_twentieth_from_each_end),
        cmocka_unit_test(the_mean_skips_a_dnf_but_a_mean_of_three_does_not),
        cmocka_unit_test(a_marked_solve_is_in_no_figure),
        cmocka_unit_test(sliding_agrees_with_working_each_average_out_afresh),
        cmocka_unit_test(any_average_agrees_with_sorting_each_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
