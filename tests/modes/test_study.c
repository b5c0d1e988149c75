#include "modes/learn/study.h"
#include "support/memory_store.h"
#include "support/test.h"

static Study *study_at(const char *title)
{
    Study *study = study_create(test_puzzle(PUZZLE_3X3), WHITE, (Bookmark){0}, 1);
    const Page *page = study->guide.pages;
    while (strcmp(text_string(&page->title), title) != 0)
        page++;
    study_open(study, page);
    return study;
}

static bool try_move(Study *study, const char *name)
{
    Alg alg = alg_of(study->puzzle, name);
    bool taken = study_move(study, alg.moves[0]);
    alg_free(&alg);
    return taken;
}

TEST(an_exercise_takes_only_its_own_moves_and_half_turns_in_quarters)
{
    Study *study = study_at("Half turns");
    assert_false(try_move(study, "U"));
    assert_true(try_move(study, "R'"));
    assert_false(try_move(study, "R"));
    assert_true(try_move(study, "R'"));
    assert_int_equal(study->played, 1);
    Move back;
    assert_true(study_undo(study, &back));
    assert_int_equal(study->played, 0);
    assert_true(try_move(study, "R'") && try_move(study, "U2"));
    assert_true(study_page_is_done(study));
    State expected = test_state(study->puzzle, "R2 U2");
    assert_true(state_equal(&study->state, &expected));
    study_free(study);
}

TEST(every_page_can_be_played_to_its_end_and_back)
{
    Study *study = study_at("How it is done");
    for (size_t i = 0; i < study->guide.count; i++) {
        study_open(study, &study->guide.pages[i]);
        State start = study->state;
        Move move;
        while (study_next_move(study, &move))
            assert_true(study_move(study, move));
        assert_true(study_page_is_done(study));
        while (study_undo(study, &move))
            assert_false(study_page_is_done(study) && study->made.count == 0);
        assert_true(state_equal(&study->state, &start));
    }
    assert_int_equal(study->practised, 0x7F);
    study_free(study);
}

TEST(a_bookmark_opens_its_page_or_the_nearest_that_exists)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Study *study = study_create(puzzle, WHITE, (Bookmark){4, 2, 0}, 1);
    assert_string_equal(text_string(&study->page->title), "An L");
    assert_int_equal(study_bookmark(study).chapter, 4);
    assert_int_equal(study_bookmark(study).page, 2);
    study_free(study);
    study = study_create(puzzle, WHITE, (Bookmark){900, 900, 0}, 1);
    assert_ptr_equal(study->page, &study->guide.pages[study->guide.count - 1]);
    study_free(study);
}

TEST(bookmarks_are_kept_for_each_puzzle_and_practice_is_never_forgotten)
{
    const Store *store = memory_store_create();
    Error error;
    Bookmark read;
    assert_true(bookmark_save(store, PUZZLE_3X3, (Bookmark){2, 1, 1}, &error));
    assert_true(bookmark_save(store, PUZZLE_2X2, (Bookmark){1, 0, 0}, &error));
    assert_true(bookmark_save(store, PUZZLE_3X3, (Bookmark){3, 4, 2}, &error));
    text_add(memory_store_file(store, "guide.tsv"), "3x3\tdamaged\n");
    assert_true(bookmark_load(store, PUZZLE_3X3, &read, &error));
    assert_true(read.chapter == 3 && read.page == 4 && read.practised == 3);
    assert_true(bookmark_load(store, PUZZLE_2X2, &read, &error));
    assert_int_equal(read.chapter, 1);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exercise_takes_only_its_own_moves_and_half_turns_in_quarters),
        cmocka_unit_test(every_page_can_be_played_to_its_end_and_back),
        cmocka_unit_test(a_bookmark_opens_its_page_or_the_nearest_that_exists),
        cmocka_unit_test(bookmarks_are_kept_for_each_puzzle_and_practice_is_never_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
