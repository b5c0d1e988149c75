#include "os/files.h"
#include "support/memory_store.h"
#include "support/solves.h"
#include "support/test.h"

static const Series game = {.puzzle = PUZZLE_3X3, .source = SOURCE_GAME};

static RecordId add(const Store *store, Series series, Milliseconds date, Milliseconds time)
{
    return solves_add(store,
                      (Record){.series = series, .date = date, .time = time, .moves = "R@0"});
}

static Record fetch(const Store *store, size_t number)
{
    Record record;
    Error error;
    assert_true(records_fetch(store, number, &record, &error));
    return record;
}

static const Store *open_frozen(const char *path)
{
    const Store *store = memory_store_create();
    assert_true(file_read(path, 4096, memory_store_file(store, "records.tsv"), &(Error){0}));
    return store;
}

/* That file never changes: every later release must read it so. */
TEST(a_version_1_file_opens_whole)
{
    const Store *store = open_frozen("tests/records/records-version-1.tsv");
    Error error;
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
    assert_string_equal(series_event_id(&records[3].series), "skewb");
    assert_string_equal(records[3].series.group, "Normal");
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
    Figures figures = solves_figures(store, game);
    assert_int_equal(figures.solves, 2);
    assert_int_equal(figures.best[STATISTIC_SINGLE], 20000);
    assert_true(figures.new_best[STATISTIC_SINGLE]);
    memory_store_free(store);
}

TEST(a_change_is_a_new_line_and_touches_one_solve)
{
    const Store *store = memory_store_create();
    RecordId first = add(store, game, 1000, 10000);
    RecordId twin = add(store, game, 1001, 10000);
    const Text *file = memory_store_file(store, "records.tsv");
    char *before = copy_string(text_string(file));
    solves_change(store, (Record){.id = first, .penalty = PENALTY_PLUS_TWO}, CHANGE_PENALTY);
    assert_int_equal(solves_figures(store, game).mean, 11000);
    solves_change(store, (Record){.id = twin, .deleted = true}, CHANGE_DELETED);
    assert_int_equal(solves_figures(store, game).mean, 12000);
    solves_change(store, (Record){.id = twin, .deleted = false}, CHANGE_DELETED);
    solves_change(store, (Record){.id = first, .penalty = PENALTY_NONE}, CHANGE_PENALTY);
    assert_int_equal(solves_figures(store, game).solves, 2);
    assert_int_equal(solves_figures(store, game).mean, 10000);
    assert_memory_equal(text_string(file), before, strlen(before));
    free(before);
    memory_store_free(store);
}

TEST(the_best_and_the_last_are_solves_that_can_be_replayed)
{
    const Store *store = memory_store_create();
    Record record = {.series = game, .date = 9000, .time = 500};
    Error error;
    solves_add(store, record);
    assert_false(records_fetch_last(store, NULL, &record, &error));
    add(store, game, 1000, 10000);
    add(store, game, 3000, 30000);
    record = (Record){.series = game, .date = 2000, .marks = SOLVE_HINTED, .moves = "R@0"};
    solves_add(store, record);
    assert_true(records_fetch_best(store, PUZZLE_3X3, &record, &error));
    assert_int_equal(record.number, 2);
    record_free(&record);
    assert_true(records_fetch_last(store, NULL, &record, &error));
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
            assert_in_range(solves_figures(store, game).solves, whole == '\n' ? 3 : 4, 5);
            file->bytes[at] = whole;
        }
    }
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

static const char *contents(const Store *store)
{
    return text_string(memory_store_file(store, "records.tsv"));
}

TEST(the_first_write_to_a_version_1_file_changes_only_its_number)
{
    const Store *store = open_frozen("tests/records/records-version-1.tsv");
    char *old = copy_string(contents(store));
    Figures before = solves_figures(store, game);
    assert_string_equal(contents(store), old);
    add(store, (Series){.puzzle = PUZZLE_2X2}, 1000, 5000);
    old[strlen("# cube records ")] = '2';
    assert_memory_equal(contents(store), old, strlen(old));
    assert_int_equal(solves_figures(store, game).mean, before.mean);

    TsvFormat released = {"records", 1, ""};
    Error error;
    assert_false(tsv_append(store, &released, &(Text){0}, &error));
    assert_contains(error.message, "later version");

    /* An older release that had looked at the number just before may still add its line. */
    text_add(memory_store_file(store, "records.tsv"),
             "\t3x3\t\tgame\t\t700\t\t\t\t\t\t\t00000000000000b1\n");
    assert_int_equal(solves_figures(store, game).best[STATISTIC_SINGLE], 700);
    free(old);
    memory_store_free(store);
}

/* Nor does this one. Its last lines are of kinds that only a later release would write. */
TEST(a_version_2_file_opens_whole)
{
    const Store *store = open_frozen("tests/records/records-version-2.tsv");
    static const char *const names[] = {"14.00++",  "DNF(15.00++)", "2/2 10:00",
                                        "28 moves", "0.01",         "9.00"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Record record = fetch(store, i + 1);
        assert_string_equal(record_result_name(&record, series_event(&record.series).unit).text,
                            names[i]);
        assert_int_equal(record.marks == 0, i < 4);
        if (i == 0)
            assert_int_equal(record.penalty, PENALTY_LATE_START | PENALTY_PLUS_TWO);
        record_free(&record);
    }
    Records *records = records_load((RecordQuery){.store = store});
    assert_int_equal(records->list.damage.count, 0);
    records_free(records);
    memory_store_free(store);
}

TEST(two_timers_names_for_one_event_in_an_old_file_are_one_group)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "records.tsv"),
             "# cube records 1\n"
             "\t\tmega\timported\tA\t60000\t\t\t\t\t\t\t0000000000000001\n"
             "\t\tmgmp\timported\tA\t70000\t\t\t\t\t\t\t0000000000000002\n");
    Series minx = {.source = SOURCE_IMPORTED, .group = "A"};
    series_set_event(&minx, "minx");
    assert_int_equal(solves_figures(store, minx).mean, 65000);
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
        cmocka_unit_test(timed_moves_never_go_back_in_time),
        cmocka_unit_test(the_first_write_to_a_version_1_file_changes_only_its_number),
        cmocka_unit_test(a_version_2_file_opens_whole),
        cmocka_unit_test(two_timers_names_for_one_event_in_an_old_file_are_one_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
