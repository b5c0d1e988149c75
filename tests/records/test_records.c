#include "os/files.h"
#include "records/records.h"
#include "records/timeline.h"
#include "support/memory_store.h"
#include "support/test.h"

static const Series game = {.puzzle = PUZZLE_3X3, .source = SOURCE_GAME};

static RecordId add(const Store *store, Series series, Milliseconds date, Milliseconds time)
{
    Record record = {.series = series, .date = date, .time = time, .moves = "R@0"};
    Error error;
    assert_true(records_add(store, &record, &error));
    return record.id;
}

static Standing standing_of(const Store *store, Series series)
{
    Standing standing;
    Error error;
    assert_true(records_standing(store, &series, &standing, &error));
    return standing;
}

static Record fetch(const Store *store, size_t number)
{
    Record record;
    Error error;
    assert_true(records_fetch(store, number, &record, &error));
    return record;
}

/* That file never changes: every later release must read it so. */
TEST(a_version_1_file_opens_whole)
{
    const Store *store = memory_store_create();
    Error error;
    assert_true(file_read("tests/records/records-version-1.tsv", 4096,
                          memory_store_file(store, "records.tsv"), &error));
    Record records[] = {fetch(store, 1), fetch(store, 2), fetch(store, 3), fetch(store, 4)};
    assert_int_equal(records[0].date, 1773478800250);
    assert_int_equal(result_of(records[0].time, records[0].penalty), 43200);
    assert_string_equal(records[0].comment, "lucky");
    assert_string_equal(records[0].moves, "U'@0 R'@41207");
    assert_int_equal(records[1].marks, 2 * SOLVE_PAUSED - 1);
    assert_true(
        series_equal(&records[2].series, &(Series){PUZZLE_PYRAMINX, SOURCE_REAL, "", "club"}));
    assert_string_equal(records[2].comment, "=good\tone");
    assert_string_equal(records[2].splits, "2100 7000");
    assert_true(series_equal(&records[3].series,
                             &(Series){PUZZLE_OTHER, SOURCE_IMPORTED, "skewb", "Normal"}));
    assert_int_equal(records[3].penalty, PENALTY_DNF);
    assert_string_equal(records[3].scramble, "R\nL");
    for (size_t i = 0; i < COUNT_OF(records); i++)
        record_free(&records[i]);
    assert_false(records_fetch(store, 5, &records[0], &error));
    assert_contains(error.message, "no solve number 5");
    memory_store_free(store);
}

TEST(each_puzzle_source_and_group_stands_apart)
{
    const Store *store = memory_store_create();
    add(store, game, 1000, 30000);
    add(store, (Series){.puzzle = PUZZLE_2X2, .source = SOURCE_GAME}, 2000, 1000);
    add(store, (Series){.puzzle = PUZZLE_3X3, .source = SOURCE_REAL}, 3000, 2000);
    add(store, (Series){.puzzle = PUZZLE_3X3, .source = SOURCE_GAME, .group = "a"}, 4000, 3000);
    add(store, game, 5000, 20000);
    Standing standing = standing_of(store, game);
    assert_int_equal(standing.figures.solves, 2);
    assert_int_equal(standing.figures.best[STATISTIC_SINGLE], 20000);
    assert_true(standing.figures.new_best[STATISTIC_SINGLE]);
    Record fifth = fetch(store, 5);
    assert_int_equal(standing.recent[0].id, fifth.id);
    record_free(&fifth);
    memory_store_free(store);
}

TEST(a_change_is_a_new_line_and_touches_one_solve)
{
    const Store *store = memory_store_create();
    RecordId first = add(store, game, 1000, 10000);
    RecordId twin = add(store, game, 1001, 10000);
    const Text *file = memory_store_file(store, "records.tsv");
    char *before = copy_string(text_string(file));
    Error error;
    assert_true(records_set_penalty(store, first, PENALTY_PLUS_TWO, &error));
    assert_int_equal(standing_of(store, game).figures.mean, 11000);
    assert_true(records_set_deleted(store, twin, true, &error));
    assert_int_equal(standing_of(store, game).figures.mean, 12000);
    assert_true(records_set_deleted(store, twin, false, &error));
    assert_true(records_set_penalty(store, first, PENALTY_NONE, &error));
    assert_int_equal(standing_of(store, game).figures.solves, 2);
    assert_int_equal(standing_of(store, game).figures.mean, 10000);
    assert_memory_equal(text_string(file), before, strlen(before));
    free(before);
    memory_store_free(store);
}

TEST(the_best_and_the_last_are_solves_that_can_be_replayed)
{
    const Store *store = memory_store_create();
    Record record = {.series = game, .date = 9000, .time = 500};
    Error error;
    assert_true(records_add(store, &record, &error));
    assert_false(records_fetch_last(store, &record, &error));
    add(store, game, 1000, 10000);
    add(store, game, 3000, 30000);
    record = (Record){.series = game, .date = 2000, .marks = SOLVE_HINTED, .moves = "R@0"};
    assert_true(records_add(store, &record, &error));
    assert_true(records_fetch_best(store, PUZZLE_3X3, &record, &error));
    assert_int_equal(record.number, 2);
    record_free(&record);
    assert_true(records_fetch_last(store, &record, &error));
    assert_int_equal(record.number, 3);
    record_free(&record);
    memory_store_free(store);
}

TEST(a_byte_damaged_anywhere_costs_at_most_the_lines_that_it_touches)
{
    const Store *store = memory_store_create();
    for (int i = 1; i <= 5; i++)
        add(store, game, i, 10000);
    Text *file = memory_store_file(store, "records.tsv");
    for (size_t at = 0; at < file->length; at++) {
        for (size_t kind = 0; kind < sizeof "\t\n\xFF\\"; kind++) {
            char whole = file->bytes[at];
            file->bytes[at] = "\t\n\xFF\\"[kind];
            assert_in_range(standing_of(store, game).figures.solves, whole == '\n' ? 3 : 4, 5);
            file->bytes[at] = whole;
        }
    }
    memory_store_free(store);
}

TEST(a_timeline_is_in_order_of_date_and_undated_solves_keep_their_place)
{
    const Store *store = memory_store_create();
    Series real = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL};
    add(store, game, 3000, 30);
    add(store, game, 0, 40);
    add(store, real, 1000, 10);
    add(store, real, 0, 20);
    add(store, real, 5000, 50);
    RecordList list;
    RecordView *views;
    Error error;
    assert_true(record_list_load(store, &list, &error));
    assert_int_equal(record_list_views(&list, true, &views), 1);
    Timeline timeline = timeline_of(&list, views[0]);
    assert_int_equal(timeline.finish_count, 5);
    assert_memory_equal(timeline.finishes, ((int32_t[]){10, 20, 30, 40, 50}), 5 * sizeof(int32_t));
    timeline_free(&timeline);
    free(views);
    record_list_free(&list);
    memory_store_free(store);
}

TEST(timed_moves_never_go_back_in_time)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    TimedMoves moves = {0};
    Error error;
    assert_true(timed_moves_parse(puzzle, "R@0 2-2Uw'@152 y F2@100", &moves, &error));
    Text text = {0};
    for (size_t i = 0; i < moves.alg.count; i++)
        timed_move_format(puzzle, moves.alg.moves[i], moves.times[i], &text);
    assert_string_equal(text_string(&text), "R@0 2U'@152 y@152 F2@152");
    assert_false(timed_moves_parse(puzzle, "R@0 Q@5", &moves, &error));
    assert_int_equal(error.offset, 4);
    text_free(&text);
    timed_moves_free(&moves);
}

TEST(a_standing_takes_solves_in_the_order_of_the_timeline)
{
    const Store *store = memory_store_create();
    Random random = random_seeded(6);
    for (int i = 0; i < 150; i++)
        add(store, game, random_below(&random, 40) * (Milliseconds)1000,
            9000 + random_below(&random, 9000));
    RecordList list;
    Error error;
    assert_true(record_list_load(store, &list, &error));
    Timeline timeline = timeline_of(&list, (RecordView){list.series.items, false});
    Standing standing = standing_of(store, game);
    assert_memory_equal(standing.figures.current, timeline.figures.current,
                        sizeof standing.figures.current);
    assert_memory_equal(standing.figures.best, timeline.figures.best, sizeof standing.figures.best);
    for (int i = 0; i < RECENT_SOLVES; i++)
        assert_int_equal(standing.recent[i].time, timeline_entry(&timeline, 149 - i)->time);
    timeline_free(&timeline);
    record_list_free(&list);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_opens_whole),
        cmocka_unit_test(each_puzzle_source_and_group_stands_apart),
        cmocka_unit_test(a_change_is_a_new_line_and_touches_one_solve),
        cmocka_unit_test(the_best_and_the_last_are_solves_that_can_be_replayed),
        cmocka_unit_test(a_byte_damaged_anywhere_costs_at_most_the_lines_that_it_touches),
        cmocka_unit_test(a_timeline_is_in_order_of_date_and_undated_solves_keep_their_place),
        cmocka_unit_test(timed_moves_never_go_back_in_time),
        cmocka_unit_test(a_standing_takes_solves_in_the_order_of_the_timeline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
