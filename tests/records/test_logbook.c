#include "records/logbook.h"
#include "support/memory_store.h"
#include "support/test.h"

typedef struct {
    const Store *store;
    Logbook book;
    Error error;
} Desk;

static bool edit(Desk *desk, Edit change)
{
    return logbook_edit(&desk->book, desk->store, &change, &desk->error);
}

static void open_named(Desk *desk, const char *name)
{
    Series series = {PUZZLE_3X3, SOURCE_REAL, .group = name};
    assert_true(edit(desk, (Edit){name ? EDIT_OPEN_NAMED : EDIT_RESUME, .record.series = series}));
}

static bool add(Desk *desk, Milliseconds time)
{
    return edit(desk, (Edit){EDIT_ADD, .record = {.time = time, .date = time, .scramble = "R U"}});
}

static Desk desk_with_three_solves(void)
{
    Desk desk = {.store = memory_store_create()};
    open_named(&desk, "evening");
    for (int seconds = 11; seconds <= 13; seconds++)
        assert_true(add(&desk, seconds * 1000));
    return desk;
}

static void desk_free(Desk *desk)
{
    logbook_free(&desk->book);
    memory_store_free(desk->store);
}

TEST(edits_go_to_the_selected_solve_and_a_new_one_is_clean)
{
    Desk desk = desk_with_three_solves();
    assert_true(edit(&desk, (Edit){EDIT_SELECT, .row = 2}));
    assert_true(edit(&desk, (Edit){EDIT_PENALTY, .record.penalty = PENALTY_PLUS_TWO}));
    assert_true(edit(&desk, (Edit){EDIT_COMMENT, .record.comment = "a pop"}));
    assert_int_equal(desk.book.selected.time, 11000);
    assert_string_equal(desk.book.selected.comment, "a pop");
    assert_int_equal(desk.book.standing.figures.best[STATISTIC_SINGLE], 12000);
    assert_true(add(&desk, 14000));
    assert_int_equal(desk.book.row, 0);
    assert_int_equal(desk.book.selected.penalty, PENALTY_NONE);
    desk_free(&desk);
}

TEST(deletions_are_undone_latest_first)
{
    Desk desk = desk_with_three_solves();
    for (int i = 0; i < 3; i++)
        assert_true(edit(&desk, (Edit){.kind = EDIT_DELETE}));
    assert_false(edit(&desk, (Edit){.kind = EDIT_DELETE}));
    for (int seconds = 11; seconds <= 13; seconds++) {
        assert_true(edit(&desk, (Edit){.kind = EDIT_UNDELETE}));
        assert_int_equal(desk.book.selected.time, seconds * 1000);
    }
    assert_false(edit(&desk, (Edit){.kind = EDIT_UNDELETE}));
    assert_int_equal(desk.book.standing.figures.solves, 3);
    desk_free(&desk);
}

TEST(a_penalty_for_a_solve_that_was_not_kept_lands_on_no_other)
{
    Desk desk = desk_with_three_solves();
    memory_store_set_full(desk.store, true);
    assert_false(add(&desk, 14000));
    memory_store_set_full(desk.store, false);
    assert_false(edit(&desk, (Edit){EDIT_PENALTY, .record.penalty = PENALTY_DNF}));
    assert_true(edit(&desk, (Edit){.kind = EDIT_SELECT}));
    assert_int_equal(desk.book.standing.figures.dnfs, 0);
    desk_free(&desk);
}

TEST(a_penalty_finds_its_solve_after_the_clock_was_set_back)
{
    Desk desk = desk_with_three_solves();
    for (int i = 0; i < RECENT_SOLVES; i++)
        assert_true(add(&desk, 20000 + i));
    assert_true(add(&desk, 9000));
    assert_true(desk.book.standing.figures.new_best[STATISTIC_SINGLE]);
    assert_true(edit(&desk, (Edit){EDIT_PENALTY, .record.penalty = PENALTY_DNF}));
    assert_int_equal(desk.book.standing.recent[desk.book.row].time, 9000);
    assert_int_equal(desk.book.standing.figures.best[STATISTIC_SINGLE], 11000);
    desk_free(&desk);
}

TEST(an_imported_group_goes_on_under_its_own_event)
{
    Desk desk = desk_with_three_solves();
    Record old = {.series = {PUZZLE_3X3, SOURCE_IMPORTED, "333oh", "OH"}, .time = 25000, .date = 1};
    assert_true(records_add(desk.store, &old, &desk.error));
    open_named(&desk, NULL);
    assert_int_equal(desk.book.standing.figures.solves, 3);
    open_named(&desk, "OH");
    assert_true(add(&desk, 27000));
    open_named(&desk, NULL);
    assert_int_equal(desk.book.standing.figures.mean, 26000);
    assert_string_equal(desk.book.selected.series.event, "333oh");
    assert_int_equal(desk.book.selected.series.source, SOURCE_REAL);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_go_to_the_selected_solve_and_a_new_one_is_clean),
        cmocka_unit_test(deletions_are_undone_latest_first),
        cmocka_unit_test(a_penalty_for_a_solve_that_was_not_kept_lands_on_no_other),
        cmocka_unit_test(a_penalty_finds_its_solve_after_the_clock_was_set_back),
        cmocka_unit_test(an_imported_group_goes_on_under_its_own_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
