#include "records/multi_blind.h"
#include "records/summary.h"
#include "support/memory_store.h"
#include "support/solves.h"
#include "support/test.h"

static Tally tally_of(ResultUnit unit, const Result *results, size_t count)
{
    Tally tally = tally_empty(unit);
    for (size_t i = 0; i < count; i++)
        tally_add(&tally, results[i], true);
    return tally;
}

TEST(the_outlook_gives_the_bounds_and_the_slowest_solve_that_sets_a_best)
{
    Tally tally = tally_of(UNIT_HUNDREDTHS, (Result[]){10000, 11000, 12000, 16000}, 4);
    Outlook outlook = tally_outlook(&tally, STATISTIC_AO5, 12000);
    assert_int_equal(outlook.best_possible, 11000);
    assert_int_equal(outlook.worst_possible, 13000);
    /* 12.99 would give 11.9967, which rounds to the best itself. */
    assert_int_equal(outlook.needed, 12980);
    assert_int_equal(tally_outlook(&tally, STATISTIC_AO5, 11000).needed, RESULT_NONE);
    assert_int_equal(tally_outlook(&tally, STATISTIC_AO5, 13010).needed, RESULT_DNF);
    assert_int_equal(tally_outlook(&tally, STATISTIC_AO12, 12000).best_possible, RESULT_NONE);
    assert_int_equal(tally_figures(&tally).deviation, 2630);
}

TEST(milliseconds_and_moves_are_averaged_in_their_own_steps)
{
    Tally exact = tally_of(UNIT_MILLISECONDS, (Result[]){10001, 10002, 10008}, 3);
    assert_string_equal(result_name_in(UNIT_MILLISECONDS, tally_figures(&exact).mean).text,
                        "10.004");
    Tally moves = tally_of(UNIT_MOVES, (Result[]){28000, 25000, 30000}, 3);
    assert_string_equal(result_name_in(UNIT_MOVES, tally_average(&moves, STATISTIC_MO3)).text,
                        "27.67");
    assert_int_equal(tally_outlook(&moves, STATISTIC_MO3, 27670).needed, 27000);
}

static Result attempt(int solved, int attempted, int seconds)
{
    return result_in(UNIT_POINTS,
                     multi_blind_pack((MultiBlind){solved, attempted, seconds * 1000LL, false}),
                     PENALTY_NONE);
}

TEST(multi_blind_ranks_by_points_then_time_then_cubes_missed)
{
    const Result best_first[] = {attempt(199, 199, 3600), attempt(9, 10, 3600), attempt(3, 3, 600),
                                 attempt(4, 5, 600),      attempt(3, 3, 601),   attempt(2, 4, 60),
                                 attempt(1, 2, 10)};
    for (size_t i = 1; i < COUNT_OF(best_first); i++)
        assert_true(best_first[i - 1] < best_first[i]);
    assert_int_equal(attempt(1, 2, 10), RESULT_DNF);
    assert_int_equal(attempt(2, 5, 10), RESULT_DNF);
    assert_string_equal(result_name_in(UNIT_POINTS, attempt(9, 10, 3599)).text, "9/10 59:59");
}

static Milliseconds nine_hours_ahead(Milliseconds moment)
{
    return moment + 9 * 3600000LL;
}

TEST(today_and_this_week_begin_at_local_midnight_and_phases_have_their_own_figures)
{
    const Store *store = memory_store_create();
    const Series real = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL};
    Milliseconds monday = day_from_date((Date){2026, 6, 1}) * MILLISECONDS_A_DAY - 9 * 3600000LL;
    Milliseconds wednesday = monday + 2 * MILLISECONDS_A_DAY;
    solves_add(store, (Record){real, monday - 1000, 9000, .splits = "4000"});
    solves_add(store, (Record){real, monday, 10000, .splits = "0 2000 7000"});
    solves_add(store, (Record){real, wednesday - 1000, 12000, .splits = "3000 8000"});
    solves_add(store, (Record){real, wednesday, 5000, PENALTY_DNF, .splits = "1000"});
    Records *records = records_load((RecordQuery){.store = store});
    Summary summary;
    assert_true(
        summary_of(records->views, wednesday + 5000, nine_hours_ahead, &summary, &(Error){0}));
    assert_int_equal(summary.today.solves, 1);
    assert_int_equal(summary.week.solves, 3);
    assert_int_equal(summary.week.mean, 11000);
    assert_int_equal(summary.phases.count, 3);
    assert_int_equal(summary.phases.figures[0].mean, 2500);
    assert_int_equal(summary.phases.figures[2].best[STATISTIC_SINGLE], 3000);
    records_free(records);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outlook_gives_the_bounds_and_the_slowest_solve_that_sets_a_best),
        cmocka_unit_test(milliseconds_and_moves_are_averaged_in_their_own_steps),
        cmocka_unit_test(multi_blind_ranks_by_points_then_time_then_cubes_missed),
        cmocka_unit_test(
            today_and_this_week_begin_at_local_midnight_and_phases_have_their_own_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
