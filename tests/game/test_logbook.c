#include "game/logbook.h"
#include "support/memory_store.h"
#include "support/test.h"

typedef struct {
    const Store *store;
    Logbook book;
    Error error;
} Desk;

static bool edit(Desk *desk, Edit change)
{
    const Series series = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL, .group = "evening"};
    return logbook_edit(&desk->book, desk->store, &series, &change, &desk->error);
}

static bool add(Desk *desk, Milliseconds time)
{
    return edit(desk, (Edit){EDIT_ADD, .record = {.time = time, .date = time, .scramble = "R U"}});
}

static Desk desk_with_three_solves(void)
{
    Desk desk = {.store = memory_store_create()};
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

TEST(typed_digits_are_read_as_a_display_shows_them)
{
    const struct {
        const char *typed;
        Milliseconds time;
    } times[] = {{"1234", 12340}, {"987", 9870},   {"10233", 62330}, {"1434+", 12340},
                 {"42", 42000},   {"12.3", 12300}, {"DNF", 0}};
    Milliseconds time;
    Penalty penalty;
    Error error;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_true(typed_time_parse(times[i].typed, &time, &penalty, &error));
        assert_int_equal(time, times[i].time);
    }
    assert_false(typed_time_parse("0", &time, &penalty, &error));
    assert_false(typed_time_parse("soon", &time, &penalty, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_go_to_the_selected_solve_and_a_new_one_is_clean),
        cmocka_unit_test(deletions_are_undone_latest_first),
        cmocka_unit_test(a_penalty_for_a_solve_that_was_not_kept_lands_on_no_other),
        cmocka_unit_test(typed_digits_are_read_as_a_display_shows_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
