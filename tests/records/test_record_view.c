#include "support/memory_store.h"
#include "support/solves.h"
#include "support/test.h"

static const Series game = {.puzzle = PUZZLE_3X3, .source = SOURCE_GAME};
static const Series real = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL};

TEST(a_view_is_in_order_of_date_and_undated_solves_keep_their_place)
{
    const Store *store = memory_store_create();
    solves_add(store, (Record){game, .date = 3000, .time = 30});
    solves_add(store, (Record){game, .time = 40});
    solves_add(store, (Record){real, .date = 1000, .time = 10});
    solves_add(store, (Record){real, .time = 20});
    solves_add(store, (Record){real, .date = 5000, .time = 50});
    Records *records = records_load((RecordQuery){.store = store});
    assert_int_equal(records->view_count, 3);
    assert_true(records->views[2].together);
    size_t count;
    int32_t *results = record_view_results(&records->views[2], &count);
    assert_int_equal(count, 5);
    assert_memory_equal(results, ((int32_t[]){10, 20, 30, 40, 50}), 5 * sizeof(int32_t));
    free(results);
    records_free(records);
    memory_store_free(store);
}

/* The plain way: one pass over the whole view. */
static void assert_figures_are_right(const RecordView *view)
{
    Tally tally = tally_empty(UNIT_HUNDREDTHS);
    for (size_t place = 0; place < view->count; place++) {
        const RecordEntry *entry = record_view_entry(view, place);
        assert_false(entry->deleted);
        tally_add(&tally, record_view_result(view, place), entry_counts(entry));
    }
    Figures right = tally_figures(&tally), got = view->figures;
    memset(got.new_best, 0, sizeof got.new_best);
    assert_int_equal(got.solves, right.solves);
    assert_int_equal(got.dnfs, right.dnfs);
    assert_int_equal(got.unranked, right.unranked);
    assert_int_equal(got.mean, right.mean);
    assert_memory_equal(got.current, right.current, sizeof got.current);
    assert_memory_equal(got.best, right.best, sizeof got.best);
    assert_memory_equal(got.best_at, right.best_at, sizeof got.best_at);
    assert_memory_equal(got.beaten, right.beaten, sizeof got.beaten);
}

static Record random_solve(Random *random, int second)
{
    /* The fastest stretches lie where a view's blocks of 2,048 meet. */
    bool fast = (second + 60) % 2048 < 120;
    return (Record){random_below(random, 200) ? game : real,
                    .date = 1000 + second * (Milliseconds)1000 + random_below(random, 1000),
                    .time = (fast ? 8000 : 10000) + random_below(random, 3000),
                    .marks = random_below(random, 9) ? 0 : SOLVE_HINTED};
}

/* Half of the edits go to a solve in one of the best averages, as those are the ones that matter.
 */
static RecordEdit random_edit(Random *random, const Records *records, int solves)
{
    RecordEdit edit = {.kind = CHANGE_NEW_SOLVE};
    if (random_below(random, 5) == 0) {
        Record added = random_solve(random, (int)random_below(random, (uint32_t)solves + 50));
        added.id = record_own_id(&added);
        edit.record = record_copy(&added);
        return edit;
    }
    const RecordView *view = &records->views[0];
    Statistic statistic = random_below(random, STATISTIC_COUNT);
    size_t place = view->figures.best_at[statistic] - 1 -
                   random_below(random, (uint32_t)statistic_size(statistic));
    size_t index = random_below(random, 2) ? view->indices[place]
                                           : random_below(random, (uint32_t)records->list.count);
    assert_true(record_list_fetch(&records->list, index, &edit.record, &(Error){0}));
    edit.kind = random_below(random, 2) ? CHANGE_DELETED : CHANGE_PENALTY;
    if (edit.kind == CHANGE_DELETED)
        edit.record.deleted ^= true;
    else
        edit.record.penalty ^= random_below(random, 3) ? PENALTY_PLUS_TWO : PENALTY_DNF;
    return edit;
}

TEST(after_any_edits_the_figures_are_those_of_a_fresh_reading)
{
    enum { SOLVES = 6500, EDITS = 400 };
    const Store *store = memory_store_create();
    Random random = random_seeded(6);
    for (int i = 0; i < SOLVES; i++)
        solves_add(store, random_solve(&random, i));
    Records *records = records_load((RecordQuery){.store = store});
    for (int i = 0; i < EDITS; i++) {
        RecordEdit edit = random_edit(&random, records, SOLVES);
        records_edit(records, &edit);
        solves_change(store, edit.record, edit.kind);
        record_free(&edit.record);
        for (size_t view = 0; view < records->view_count; view++)
            assert_figures_are_right(&records->views[view]);
    }
    Records *fresh = records_load((RecordQuery){.store = store});
    for (size_t i = 0; i < fresh->view_count; i++) {
        assert_int_equal(records->views[i].count, fresh->views[i].count);
        assert_memory_equal(records->views[i].indices, fresh->views[i].indices,
                            fresh->views[i].count * sizeof(uint32_t));
    }
    records_free(fresh);
    records_free(records);
    memory_store_free(store);
}

TEST(an_unwritten_solve_counts_once_whether_or_not_it_has_reached_the_file)
{
    const Store *store = memory_store_create();
    RecordEdit edits[] = {{{game, .date = 1000, .time = 10000}, .kind = CHANGE_NEW_SOLVE},
                          {{game, .date = 2000, .time = 20000}, .kind = CHANGE_NEW_SOLVE},
                          {{.penalty = PENALTY_PLUS_TWO}, .kind = CHANGE_PENALTY}};
    edits[0].record.id = solves_add(store, edits[0].record);
    edits[1].record.id = edits[2].record.id = record_own_id(&edits[1].record);
    Figures figures;
    assert_true(records_figures((RecordQuery){store, &game, edits, .unwritten_count = 3}, &figures,
                                &(Error){0}));
    assert_int_equal(figures.solves, 2);
    assert_int_equal(figures.mean, 16000);
    memory_store_free(store);
}

TEST(a_best_is_news_for_the_solve_kept_last_though_the_clock_was_set_back)
{
    const Store *store = memory_store_create();
    solves_add(store, (Record){game, .date = 9000, .time = 12000});
    solves_add(store, (Record){game, .date = 1000, .time = 11000});
    assert_true(solves_figures(store, game).new_best[STATISTIC_SINGLE]);
    solves_add(store, (Record){game, .date = 2000, .time = 13000});
    assert_false(solves_figures(store, game).new_best[STATISTIC_SINGLE]);
    memory_store_free(store);
}

TEST(only_beating_a_best_is_announced)
{
    static const struct {
        Milliseconds time;
        const char *news;
    } steps[] = {{0, ""},
                 {10000, "New best single"},
                 {10000, ""},
                 {10000, "New best mo3"},
                 {10000, "New best ao5"},
                 {10000, ""},
                 {9000, "New best single and mo3"},
                 {8000, "New best single, mo3 and ao5"}};
    const Store *store = memory_store_create();
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        solves_add(store, (Record){game, .date = (Milliseconds)i + 1, .time = steps[i].time,
                                   .penalty = i ? PENALTY_NONE : PENALTY_DNF});
        Figures figures = solves_figures(store, game);
        Text news = {0};
        figures_announce(&figures, &news);
        assert_string_equal(text_string(&news), steps[i].news);
        text_free(&news);
    }
    assert_int_equal(solves_figures(store, game).beaten[STATISTIC_SINGLE], 9000);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_is_in_order_of_date_and_undated_solves_keep_their_place),
        cmocka_unit_test(after_any_edits_the_figures_are_those_of_a_fresh_reading),
        cmocka_unit_test(an_unwritten_solve_counts_once_whether_or_not_it_has_reached_the_file),
        cmocka_unit_test(a_best_is_news_for_the_solve_kept_last_though_the_clock_was_set_back),
        cmocka_unit_test(only_beating_a_best_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
