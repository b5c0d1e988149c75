#include "modes/train/schedule_file.h"
#include "support/memory_store.h"
#include "support/sets.h"
#include "support/test.h"

enum { PLL_CASES = 21 };

static bool is_weak(const Schedule *schedule, DrillMode mode, int index)
{
    bool weak[MAX_CASES];
    schedule_find_weak(schedule, mode, weak);
    return weak[index];
}

TEST(no_case_repeats_before_the_others_have_come)
{
    Random random = random_seeded(1);
    Schedule schedule = schedule_fresh(test_set("oll"));
    int seen[MAX_CASES] = {0}, last = NO_CASE;
    for (int round = 1; round <= 200; round++)
        for (int i = 0; i < test_set("oll")->count; i++) {
            int index = schedule_next(&schedule, ON_SCREEN, &random);
            assert_int_not_equal(index, last);
            assert_int_equal(++seen[index], round);
            schedule_note_time(&schedule, ON_SCREEN, index, 2000 + index);
            last = index;
        }
}

TEST(slow_and_missed_cases_come_back_more_often_but_after_the_others)
{
    enum { SLOW = 3, MISSED = 7, ROUNDS = 10 };
    Random random = random_seeded(2);
    Schedule schedule = schedule_fresh(test_set("pll"));
    int seen[MAX_CASES] = {0};
    for (int i = 0; i < ROUNDS * (PLL_CASES + 2); i++) {
        int index = schedule_next(&schedule, ON_SCREEN, &random);
        assert_true(i >= PLL_CASES || seen[index] == 0);
        seen[index]++;
        if (index == MISSED)
            schedule_note_miss(&schedule, ON_SCREEN, index);
        else
            schedule_note_time(&schedule, ON_SCREEN, index, index == SLOW ? 5000 : 2000);
    }
    for (int i = 0; i < PLL_CASES; i++)
        assert_int_equal(seen[i], i == SLOW || i == MISSED ? 2 * ROUNDS : ROUNDS);
    assert_false(is_weak(&schedule, ON_REAL_CUBE, MISSED));
}

TEST(three_clean_tries_make_up_for_a_miss)
{
    Schedule schedule = schedule_fresh(test_set("pll"));
    schedule_note_miss(&schedule, ON_SCREEN, 0);
    for (int i = 0; i < 3; i++) {
        assert_true(is_weak(&schedule, ON_SCREEN, 0));
        schedule_note_time(&schedule, ON_SCREEN, 0, 2000);
    }
    assert_false(is_weak(&schedule, ON_SCREEN, 0));
}

TEST(only_chosen_cases_come)
{
    Random random = random_seeded(3);
    Schedule schedule = schedule_fresh(test_set("f2l"));
    schedule_choose(&schedule, (bool[MAX_CASES]){[5] = true});
    for (int i = 0; i < 3; i++)
        assert_int_equal(schedule_next(&schedule, ON_SCREEN, &random), 5);
    schedule_choose(&schedule, (bool[MAX_CASES]){0});
    assert_int_equal(schedule_next(&schedule, ON_SCREEN, &random), NO_CASE);
}

TEST(a_round_goes_on_in_the_next_run)
{
    const Store *store = memory_store_create();
    Random random = random_seeded(4);
    Error error;
    Schedule schedule;
    bool seen[MAX_CASES] = {0};
    for (int i = 0; i < PLL_CASES; i++) {
        assert_true(schedule_load(store, test_set("pll"), &schedule, &error));
        Schedule before = schedule;
        int index = schedule_next(&schedule, ON_REAL_CUBE, &random);
        assert_false(seen[index]);
        seen[index] = true;
        schedule_note_time(&schedule, ON_REAL_CUBE, index, 1000 + index);
        assert_true(schedule_save(store, &before, &schedule, &error));
    }
    for (int i = 0; i < PLL_CASES; i++)
        assert_int_equal(schedule.scores[ON_REAL_CUBE][i].best, 1000 + i);
    memory_store_free(store);
}

TEST(the_first_format_opens_and_a_damaged_line_costs_only_itself)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "train-pll.tsv"),
             "# cube train-pll 1\n"
             "Aa\toff\t4\t1\t2\t2500\t2100\t0\t0\t0\t0\t0\n"
             "Ab\tdone\t4\n"
             "Q\tdone\t1\t0\t0\t1\t1\t0\t0\t0\t0\t0\n"
             "E\treview\tx\t0\t0\t0\t0\t9\t0\t0\t1700\t1500\n");
    Schedule schedule;
    Error error;
    assert_false(schedule_load(store, test_set("pll"), &schedule, &error));
    assert_int_equal(schedule_chosen_count(&schedule), 20);
    assert_int_equal(schedule.scores[ON_SCREEN][0].recent, 2500);
    assert_int_equal(schedule.scores[ON_SCREEN][1].tries, 0);
    assert_int_equal(schedule.scores[ON_REAL_CUBE][2].tries, 9);
    assert_true(schedule.reviewing);
    memory_store_free(store);
}

TEST(two_trainers_on_one_set_keep_each_other_s_progress)
{
    const Store *store = memory_store_create();
    Error error;
    const Schedule fresh = schedule_fresh(test_set("pll"));
    Schedule first = fresh, second = fresh, kept;
    schedule_choose(&first, (bool[MAX_CASES]){true, true});
    schedule_note_time(&first, ON_SCREEN, 0, 2000);
    schedule_note_miss(&first, ON_SCREEN, 1);
    schedule_note_time(&second, ON_SCREEN, 0, 3000);
    schedule_note_time(&second, ON_SCREEN, 1, 4000);
    assert_true(schedule_save(store, &fresh, &first, &error));
    assert_true(schedule_save(store, &fresh, &second, &error));
    assert_true(schedule_load(store, test_set("pll"), &kept, &error));
    const CaseScore *scores = kept.scores[ON_SCREEN];
    assert_int_equal(schedule_chosen_count(&kept), 2);
    assert_int_equal(scores[0].tries, 2);
    assert_int_equal(scores[0].best, 2000);
    assert_int_equal(scores[0].recent, 2500);
    assert_int_equal(scores[1].misses, 1);
    assert_int_equal(scores[1].best, 4000);
    assert_true(is_weak(&kept, ON_SCREEN, 1));
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_case_repeats_before_the_others_have_come),
        cmocka_unit_test(slow_and_missed_cases_come_back_more_often_but_after_the_others),
        cmocka_unit_test(three_clean_tries_make_up_for_a_miss),
        cmocka_unit_test(only_chosen_cases_come),
        cmocka_unit_test(a_round_goes_on_in_the_next_run),
        cmocka_unit_test(the_first_format_opens_and_a_damaged_line_costs_only_itself),
        cmocka_unit_test(two_trainers_on_one_set_keep_each_other_s_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
