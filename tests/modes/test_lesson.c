#include "modes/learn/lesson.h"
#include "support/memory_store.h"
#include "support/test.h"

static Teacher *teacher;

static Lesson *lesson_from(GuideProgress progress)
{
    teacher = teacher ? teacher : teacher_create(test_puzzle(PUZZLE_3X3), WHITE);
    return lesson_create(teacher, progress);
}

static Lesson *lesson_at(const char *title)
{
    Lesson *lesson = lesson_from((GuideProgress){0});
    const Page *page = lesson->guide.pages;
    while (strcmp(text_string(&page->title), title) != 0)
        page++;
    lesson_open(lesson, page);
    return lesson;
}

static bool try_move(Lesson *lesson, const char *name)
{
    return lesson_move(lesson, test_move(lesson->puzzle, name));
}

TEST(an_exercise_takes_only_its_own_moves_and_half_turns_in_quarters)
{
    Lesson *lesson = lesson_at("Half turns");
    assert_false(try_move(lesson, "U"));
    assert_true(try_move(lesson, "R'"));
    assert_false(try_move(lesson, "R"));
    assert_true(try_move(lesson, "R'"));
    assert_int_equal(lesson->follower.index, 1);
    Move back;
    assert_true(lesson_undo(lesson, &back));
    assert_int_equal(lesson->follower.index, 0);
    assert_true(try_move(lesson, "R'") && try_move(lesson, "U2"));
    assert_true(lesson_page_is_done(lesson));
    State expected = test_state(lesson->puzzle, "R2 U2");
    assert_true(state_equal(&lesson->history.state, &expected));
    lesson_free(lesson);
}

TEST(every_page_can_be_played_to_its_end_and_back)
{
    Lesson *lesson = lesson_at("How it is done");
    for (size_t i = 0; i < lesson->guide.count; i++) {
        lesson_open(lesson, &lesson->guide.pages[i]);
        if (lesson_is_practice(lesson))
            continue;
        State start = lesson->history.state;
        Move move;
        while (lesson_next_move(lesson, &move))
            assert_true(lesson_move(lesson, move));
        assert_true(lesson_page_is_done(lesson));
        while (lesson_undo(lesson, &move))
            assert_false(lesson_page_is_done(lesson) && lesson->history.done == 0);
        assert_true(state_equal(&lesson->history.state, &start));
    }
    lesson_free(lesson);
}

TEST(saved_progress_opens_its_page_or_the_nearest_that_exists)
{
    Lesson *lesson = lesson_from((GuideProgress){4, 2, 0});
    assert_string_equal(text_string(&lesson->page->title), "An L");
    assert_int_equal(lesson->progress.chapter, 4);
    assert_int_equal(lesson->progress.page, 2);
    lesson_free(lesson);
    lesson = lesson_from((GuideProgress){900, 900, 0});
    assert_ptr_equal(lesson->page, &lesson->guide.pages[lesson->guide.count - 1]);
    lesson_free(lesson);
}

TEST(places_are_kept_for_each_puzzle_and_practice_is_never_forgotten)
{
    const Store *store = memory_store_create();
    Error error;
    GuideProgress read;
    assert_true(guide_progress_save(store, PUZZLE_3X3, NULL, (GuideProgress){2, 1, 1}, &error));
    assert_true(guide_progress_save(store, PUZZLE_2X2, NULL, (GuideProgress){1, 0, 0}, &error));
    assert_true(guide_progress_save(store, PUZZLE_3X3, NULL, (GuideProgress){3, 4, 2}, &error));
    text_add(memory_store_file(store, "guide.tsv"), "3x3\tdamaged\n");
    assert_false(guide_progress_load(store, PUZZLE_3X3, NULL, &read, &error));
    assert_true(read.chapter == 3 && read.page == 4 && read.practised == 3);
    assert_true(guide_progress_load(store, PUZZLE_2X2, NULL, &read, &error));
    assert_int_equal(read.chapter, 1);
    memory_store_free(store);
}

/* As release 1.1.0 writes it. */
TEST(a_released_file_is_the_beginners_and_each_later_method_has_its_own)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "guide.tsv"),
             "# cube guide 1\n# puzzle\tchapter\tpage\tpractised steps "
             "(bits)"
             "\n2x2\t0\t0\t0\n3x3\t4\t2\t0\n4x4\t0\t0\t0\n5x5\t0\t0\t0\n6x6\t0\t0\t0\n7x7\t0\t0\t0"
             "\npyraminx\t0\t0\t0\nskewb\t0\t0\t0\nmegaminx\t0\t0\t0\nfto\t0\t0\t0\n");
    Error error;
    GuideProgress read;
    assert_true(guide_progress_load(store, PUZZLE_3X3, "cfop", &read, &error));
    assert_int_equal(read.chapter, 0);
    assert_true(guide_progress_save(store, PUZZLE_3X3, "cfop", (GuideProgress){2, 30, 1}, &error));
    assert_true(guide_progress_load(store, PUZZLE_3X3, NULL, &read, &error));
    assert_true(read.chapter == 4 && read.page == 2 && read.practised == 0);
    assert_true(guide_progress_load(store, PUZZLE_3X3, "cfop", &read, &error));
    assert_true(read.chapter == 2 && read.page == 30 && read.practised == 1);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exercise_takes_only_its_own_moves_and_half_turns_in_quarters),
        cmocka_unit_test(every_page_can_be_played_to_its_end_and_back),
        cmocka_unit_test(saved_progress_opens_its_page_or_the_nearest_that_exists),
        cmocka_unit_test(places_are_kept_for_each_puzzle_and_practice_is_never_forgotten),
        cmocka_unit_test(a_released_file_is_the_beginners_and_each_later_method_has_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
