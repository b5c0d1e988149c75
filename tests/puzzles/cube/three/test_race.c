#include "puzzles/cube/three/race.h"
#include "support/test.h"

enum { TASKS = 200, FIRST_SUCCESS = 7 };

/* The lowest success is also the slowest, so on several threads it is not the first. */
static bool succeed_from_the_seventh(const void *context, RaceTask *race_task)
{
    (void)context;
    for (int step = 0; step < 2000000 && race_task->task == FIRST_SUCCESS; step++) {
        race_task_spend(race_task, 1);
        if (race_task->stopped)
            return false;
    }
    path_add(&race_task->path, FRONT, (int)(race_task->task % TURNS));
    return race_task->task >= FIRST_SUCCESS;
}

static bool run_until_stopped(const void *context, RaceTask *race_task)
{
    (void)context;
    while (!race_task->stopped)
        race_task_spend(race_task, 100);
    return false;
}

static bool always(void *context)
{
    (void)context;
    return true;
}

TEST(the_lowest_success_wins_on_any_number_of_threads)
{
    for (int jobs = 0; jobs < 6; jobs++) {
        Budget budget = {.control = &(SearchControl){.jobs = jobs}, .limit = UINT64_MAX};
        Path path;
        assert_int_equal(race_run(&budget, true, TASKS, succeed_from_the_seventh, NULL, &path),
                         SEARCH_FOUND);
        assert_int_equal(path_turn(&path, 0), FIRST_SUCCESS);
        assert_int_equal(
            race_run(&budget, true, FIRST_SUCCESS, succeed_from_the_seventh, NULL, &path),
            SEARCH_IMPOSSIBLE);
    }
}

TEST(a_cancel_or_a_spent_budget_stops_every_thread)
{
    Budget cancelled = {.control = &(SearchControl){.cancelled = always, .jobs = 4},
                        .limit = UINT64_MAX};
    Budget small = {.control = &(SearchControl){.jobs = 4}, .limit = 100000};
    Path path;
    assert_int_equal(race_run(&cancelled, true, TASKS, run_until_stopped, NULL, &path),
                     SEARCH_CANCELLED);
    assert_int_equal(race_run(&small, true, TASKS, run_until_stopped, NULL, &path),
                     SEARCH_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_success_wins_on_any_number_of_threads),
        cmocka_unit_test(a_cancel_or_a_spent_budget_stops_every_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
