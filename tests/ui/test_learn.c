#include "support/screen.h"
#include "support/test.h"
#include "teach/step.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/learn/page_view.h"

static Stage *learning(const char *config, PuzzleKind puzzle, const LearnRequest *request)
{
    Stage *stage = stage_create(config);
    stage_open(stage, &learn_screen, puzzle, request);
    return stage;
}

TEST(enter_alone_reads_the_guide_and_hints_do_each_step)
{
    enum { PATIENCE = 1000 };
    static const PuzzleKind puzzles[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        Stage *stage = learning(NULL, puzzles[i], NULL);
        for (int presses = 0; !stage_shows(stage, "That is all of it"); presses++) {
            assert_true(presses < PATIENCE);
            stage_press(stage, stage_shows(stage, "h hint") ? "h" : "Enter");
        }
        stage_press(stage, "c");
        assert_shows(stage, "practised");
        stage_free(stage);
    }
}

/* The last word of a page is the first to be lost. */
static void expect_whole_pages(PuzzleKind kind, const Method *method, const char *config, int width,
                               int height)
{
    Stage *stage = learning(config, kind, &(LearnRequest){.method = method});
    stage->width = width;
    stage->height = height;
    Guide guide = guide_create(app_teacher(stage->app, kind));
    for (size_t i = 0; i < guide.count; i++) {
        const Page *page = &guide.pages[i];
        const char *shown = stage_text(stage);
        assert_contains(shown, strrchr(text_string(&page->text), ' ') + 1);
        if (strstr(shown, "…"))
            fail_msg("cut short:\n%s", shown);
        if (page->moves.count > 0)
            assert_contains(shown, " press ");
        if (page->from_above)
            assert_contains(shown, "From above");
        stage_press(stage, "]");
    }
    guide_free(&guide);
    stage_free(stage);
}

TEST(every_page_of_every_guide_fits_whatever_the_view)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        for (const Method *const *method = puzzle_type(kind)->methods; *method; method++) {
            expect_whole_pages(kind, *method, NULL, 80, 24);
            expect_whole_pages(kind, *method, NULL, 50, 30);
            expect_whole_pages(kind, *method, "view = net", 80, 24);
            expect_whole_pages(kind, *method, "view = net", 50, 30);
        }
}

TEST(left_and_right_do_what_the_buttons_say)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 4});
    assert_shows(stage, "Next →");
    stage_press(stage, "Right Right");
    assert_shows(stage, "An L");
    stage_press(stage, "Left");
    assert_shows(stage, "A line");

    /* In "your turn" they turn the puzzle round, so the buttons name other keys. */
    stage_press(stage, "Right Right Right Right Left");
    assert_shows(stage, "Your turn");
    assert_shows(stage, "[ Back");
    assert_shows(stage, "Next ]");
    assert_shows(stage, "undo");
    stage_free(stage);
}

TEST(a_case_can_be_turned_over_and_is_turned_back_before_it_goes_on)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 6});
    stage_press(stage, "Right");
    char *opening = copy_string(stage_text(stage));
    stage_press(stage, "Up y");
    assert_shows(stage, "Turned over");
    stage_press(stage, "R");
    assert_shows(stage, "That would be R'.");
    stage_press(stage, "Enter Backspace");
    assert_string_equal(stage_text(stage), opening);
    stage_press(stage, "R");
    assert_shows(stage, "R' [F] R'");
    free(opening);
    stage_free(stage);
}

TEST(a_case_opens_with_the_arrow_of_its_first_move)
{
    Teacher *teacher = teacher_create(test_puzzle(PUZZLE_3X3), WHITE);
    Lesson *lesson = lesson_create(teacher, (GuideProgress){.chapter = 5, .page = 1});
    Marks marks = page_view_marks(&(PageView){.lesson = lesson});
    assert_string_equal(move_name(lesson->puzzle, marks.arrow).text, "R");
    lesson_free(lesson);
    teacher_free(teacher);
}

TEST(the_sheet_opens_at_the_step_scrolls_and_leads_back)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 5});
    stage_press(stage, "] i");
    assert_shows(stage, "5. Yellow face");
    assert_shows(stage, "R U R' U R U2 R'");
    assert_false(stage_shows(stage, "4. Yellow cross"));
    for (int i = 0; i < 9; i++)
        stage_click(stage, "Space more");
    assert_shows(stage, "No upright side");
    for (int i = 0; i < 12; i++)
        stage_press(stage, "PageUp");
    assert_shows(stage, "The 3x3 on one page");
    stage_click(stage, "Esc guide");
    assert_shows(stage, "One corner done");
    stage_free(stage);
}

TEST(a_wrong_key_in_an_exercise_is_explained_and_not_played)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, NULL);
    stage_press(stage, "] ] R");
    assert_shows(stage, "That would be R'. The next move is R: press r.");
    stage_press(stage, "r");
    assert_shows(stage, "R [R']");
    assert_shows(stage, "right side down");
    stage_press(stage, "R");
    assert_shows(stage, "That's it.");
    stage_free(stage);
}

TEST(an_example_plays_forward_back_and_by_itself)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 2});
    stage_click(stage, "Next");
    stage_press(stage, "Enter Enter Backspace");
    assert_shows(stage, "U [R] U' R'");
    stage_press(stage, "Space");
    for (int i = 0; i < 3; i++)
        stage_wait(stage, 1000);
    assert_shows(stage, "Done.");
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

TEST(a_narrow_window_turns_pages_by_the_mouse_too)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, NULL);
    stage->width = 50;
    stage->height = 30;
    stage_wait(stage, 1);
    stage_click(stage, "▸");
    assert_shows(stage, "The pieces");
    stage_click(stage, "◂");
    assert_shows(stage, "How it is done");
    stage_free(stage);
}

TEST(your_turn_says_when_finished_work_is_broken)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 5, .practice = true});
    assert_shows(stage, "R U R' U R U2 R'");
    stage_press(stage, "r");
    assert_shows(stage, "white cross broken");
    stage_press(stage, "Backspace");
    assert_false(stage_shows(stage, "broken"));
    stage_free(stage);
}

static void expect_steady_key_line(Stage *stage, const char *move, const char *label)
{
    int before, after, row;
    stage_find(stage, label, &before, &row);
    assert_int_equal(row, stage->height - 1);
    stage_press(stage, move);
    stage_find(stage, label, &after, &row);
    assert_int_equal(after, before);
}

TEST(the_first_move_does_not_shift_the_key_line)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 5});
    stage_press(stage, "] Backspace");
    assert_shows(stage, NOTHING_TO_UNDO);
    expect_steady_key_line(stage, "Enter", "Space play all");
    stage_open(stage, &learn_screen, PUZZLE_3X3, &(LearnRequest){.chapter = 5, .practice = true});
    expect_steady_key_line(stage, "r", "i sheet");
    stage_free(stage);
}

TEST(your_turn_reminds_of_earlier_sequences_that_it_needs)
{
    Stage *stage = learning(NULL, PUZZLE_5X5, &(LearnRequest){.chapter = 2, .practice = true});
    assert_shows(stage, "Off the top    Rw B2 Rw'");
    assert_false(stage_shows(stage, "Off the bottom"));
    stage_free(stage);
}

TEST(the_7x7_has_its_diagram_under_the_words_and_not_in_its_own_place)
{
    Stage *stage = learning(NULL, PUZZLE_7X7, &(LearnRequest){.chapter = 3});
    static const char *const cases[][2] = {{"] ] ]", "Lift from the bottom"},
                                           {"] ]", "Swap from the bottom"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int words, diagram, row;
        stage_press(stage, cases[i][0]);
        stage_find(stage, cases[i][1], &words, &row);
        stage_find(stage, "The bottom", &diagram, &row);
        assert_true(diagram > words);
    }
    stage_free(stage);
}

TEST(the_place_is_kept_for_each_puzzle_and_the_first_colour_can_be_changed)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 4});
    stage_press(stage, "] ]");
    stage_open(stage, &learn_screen, PUZZLE_2X2, NULL);
    assert_shows(stage, "How it is done");
    stage_open(stage, &learn_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "An L");
    stage_press(stage, "o g");
    assert_shows(stage, "Blue cross");
    stage_free(stage);
}

TEST(the_last_page_leads_to_the_next_method_and_its_drills)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 8});
    assert_shows(stage, "That is all of it");
    stage_click(stage, "Its drills");
    assert_shows(stage, "Sune");
    stage_click(stage, "Learn");
    stage_press(stage, "Enter");
    assert_shows(stage, "How it is done");
    assert_string_equal(app_teacher(stage->app, PUZZLE_3X3)->method->name, "2look");
    stage_free(stage);
}

TEST(each_method_is_chosen_in_the_contents_and_keeps_its_own_place)
{
    Stage *stage = learning(NULL, PUZZLE_3X3, &(LearnRequest){.chapter = 4});
    assert_false(stage_shows(stage, "CFOP"));
    stage_press(stage, "] ] c m 3");
    assert_shows(stage, "How it is done");
    stage_press(stage, "c Down Down Enter");
    assert_shows(stage, "Step 2 of 4");
    stage_open(
        stage, &learn_screen, PUZZLE_3X3,
        &(LearnRequest){WHERE_IT_WAS_LEFT, .method = test_puzzle(PUZZLE_3X3)->type->methods[0]});
    assert_shows(stage, "An L");
    stage_click(stage, "Step 4 of 7");
    stage_click(stage, "Another method");
    stage_press(stage, "3");
    assert_shows(stage, "Step 2 of 4");

    stage_open(stage, &learn_screen, PUZZLE_SKEWB, NULL);
    stage_press(stage, "c");
    assert_false(stage_shows(stage, "Another method"));
    stage_free(stage);
}

TEST(keys_at_random_never_lose_the_page)
{
    static const char *const keys[] = {"]",     "]",  "[",   "Enter", "Enter",   "Backspace",
                                       "Space", "h",  "Esc", "0",     "r",       "U",
                                       "Left",  "Up", "f",   "i Esc", "c Enter", "o b"};
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        Stage *stage = learning(NULL, kind, &(LearnRequest){.chapter = 2, .practice = true});
        for (int i = 0; i < 200; i++) {
            stage_press(stage, keys[random_below(&random, COUNT_OF(keys))]);
            stage_wait(stage, 400);
            assert_true(stage_shows(stage, "Step ") || stage_shows(stage, "Before you start") ||
                        stage_shows(stage, "The end"));
        }
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_alone_reads_the_guide_and_hints_do_each_step),
        cmocka_unit_test(every_page_of_every_guide_fits_whatever_the_view),
        cmocka_unit_test(left_and_right_do_what_the_buttons_say),
        cmocka_unit_test(a_case_can_be_turned_over_and_is_turned_back_before_it_goes_on),
        cmocka_unit_test(a_case_opens_with_the_arrow_of_its_first_move),
        cmocka_unit_test(the_sheet_opens_at_the_step_scrolls_and_leads_back),
        cmocka_unit_test(keys_at_random_never_lose_the_page),
        cmocka_unit_test(a_wrong_key_in_an_exercise_is_explained_and_not_played),
        cmocka_unit_test(an_example_plays_forward_back_and_by_itself),
        cmocka_unit_test(a_narrow_window_turns_pages_by_the_mouse_too),
        cmocka_unit_test(your_turn_says_when_finished_work_is_broken),
        cmocka_unit_test(the_first_move_does_not_shift_the_key_line),
        cmocka_unit_test(your_turn_reminds_of_earlier_sequences_that_it_needs),
        cmocka_unit_test(the_7x7_has_its_diagram_under_the_words_and_not_in_its_own_place),
        cmocka_unit_test(the_place_is_kept_for_each_puzzle_and_the_first_colour_can_be_changed),
        cmocka_unit_test(the_last_page_leads_to_the_next_method_and_its_drills),
        cmocka_unit_test(each_method_is_chosen_in_the_contents_and_keeps_its_own_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
