/* Hints as the game, the guide and the walk-through show them. */
#include "support/later_methods.h"
#include "support/screen.h"
#include "support/test.h"
#include "teach/cases/goal.h"
#include "teach/guide.h"
#include "ui/screens/enter/enter.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/play/play.h"

static Stage *playing(PuzzleKind kind, uint64_t seed, const char *config)
{
    Stage *stage = stage_create(config);
    stage_open(stage, &play_screen, kind, &(PlayRequest){.seed = &seed});
    return stage;
}

static Stage *trying(PuzzleKind kind, int step)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &learn_screen, kind, &(LearnRequest){.chapter = step, .practice = true});
    return stage;
}

static void press_times(Stage *stage, const char *key, int times)
{
    while (times-- > 0)
        stage_press(stage, key);
}

TEST(a_slip_with_hints_off_gets_the_way_back_unless_that_was_declined)
{
    Stage *stage = playing(PUZZLE_3X3, 5, NULL);
    stage_press(stage, "h");
    press_times(stage, "Enter", 110);
    stage_press(stage, "Esc f h");
    assert_false(stage_shows(stage, "Step 1 of"));
    assert_shows(stage, "That was F");
    stage_press(stage, "Enter");
    assert_false(stage_shows(stage, "Step 1 of") || stage_shows(stage, "That was"));
    stage_press(stage, "Esc f h");
    stage_click(stage, "plan from here");
    assert_shows(stage, "Step 1 of");
    stage_press(stage, "Esc h");
    assert_shows(stage, "Step 1 of");
    stage_free(stage);
}

TEST(your_turn_offers_the_rest_of_a_sequence_or_the_way_back)
{
    Stage *stage = trying(PUZZLE_3X3, 5);
    stage_press(stage, "r u R u h");
    assert_shows(stage, "Step 5 of 7");
    assert_shows(stage, "R U R' U [R] U2 R'");
    stage_press(stage, "Esc l d h");
    assert_shows(stage, "The slip was L");
    assert_shows(stage, "plan from here");
    stage_press(stage, "Enter Enter");
    assert_shows(stage, "R U R' U [R] U2 R'");
    stage_free(stage);
}

TEST(undo_into_a_sequence_from_before_the_hints_keeps_the_step)
{
    Stage *stage = trying(PUZZLE_3X3, 4);
    stage_press(stage, "f r u R U F h Backspace Backspace");
    assert_false(stage_shows(stage, "Step 1 of"));
    assert_shows(stage, "[U'] F'");
    stage_free(stage);
}

static Pen pen_before(Stage *stage, const char *word)
{
    int x, y;
    stage_find(stage, word, &x, &y);
    return canvas_cell(&stage->canvas, x - 2, y).pen;
}

TEST(the_words_name_the_piece_and_its_place_by_their_marks)
{
    Stage *stage = trying(PUZZLE_3X3, 2);
    stage->height = 30;
    stage_press(stage, "h");
    assert_shows(stage, "● White-");
    assert_shows(stage, "○ its");
    assert_int_equal(pen_before(stage, "White-").front, INK_MARK);
    assert_int_equal(pen_before(stage, "its").front, INK_GOAL);
    stage_press(stage, "g");
    assert_shows(stage, "* White-");
    assert_shows(stage, "o its");
    stage_free(stage);
}

TEST(what_does_not_matter_yet_goes_with_its_pieces)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Random random = random_seeded(1);
    State state = test_random_state(puzzle, &random);
    PlaceSet irrelevant = guide_irrelevant(teacher, 0, &state);
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        const Piece *piece = &puzzle->pieces[puzzle->places[place].piece];
        bool in_cross = piece->kind == PIECE_EDGE && (state.stickers[piece->places[0]] == WHITE ||
                                                      state.stickers[piece->places[1]] == WHITE);
        if (piece->kind != PIECE_CENTRE)
            assert_int_equal(place_set_has(&irrelevant, place), !in_cross);
    }
    irrelevant = guide_irrelevant(teacher, teacher_step_count(teacher) - 1, &state);
    assert_true(place_set_is_empty(&irrelevant));
    teacher_free(teacher);
}

static unsigned picture_sum(Stage *stage)
{
    unsigned sum = 0;
    stage_text(stage);
    for (int y = 1; y < stage->height - 1; y++)
        for (int x = 0; x < stage->width; x++)
            sum = sum * 31 + canvas_cell(&stage->canvas, x, y).pen.back;
    return sum;
}

TEST(one_key_dims_it_in_the_game_the_guide_and_the_walk_through)
{
    for (int screen = 0; screen < 3; screen++) {
        Stage *stage = screen == 0 ? playing(PUZZLE_3X3, 1, NULL) : trying(PUZZLE_3X3, 2);
        if (screen == 2) {
            stage_open(stage, &enter_screen, PUZZLE_2X2, NULL);
            stage_paste(stage, "WGWGRRRRGYGYYBYBOOOOWBWB");
        }
        stage_press(stage, screen == 2 ? "Enter" : "h");
        unsigned plain = picture_sum(stage);
        stage_press(stage, "j");
        assert_int_not_equal(picture_sum(stage), plain);
        stage_click(stage, "j dim");
        assert_int_equal(picture_sum(stage), plain);
        stage_free(stage);
    }
}

TEST(a_big_cubes_hints_are_planned_in_the_background)
{
    Stage *stage = playing(PUZZLE_7X7, 1, NULL);
    stage_hold_jobs(stage);
    stage_press(stage, "h j h");
    assert_shows(stage, "Looking for a hint");
    stage_press(stage, "r Enter Enter Enter");
    assert_shows(stage, " 1 move\n");
    stage_cancel_jobs(stage);
    stage_release_jobs(stage);
    stage_wait(stage, 1);
    assert_shows(stage, " press ");
    assert_false(stage_shows(stage, " 1 move\n"));

    stage_hold_jobs(stage);
    for (int moves = 0; stage_shows(stage, " press "); moves++) {
        assert_true(moves < 100);
        stage_press(stage, "Enter");
    }
    assert_shows(stage, "Step 1 of");
    stage_press(stage, "Enter Esc");
    stage_release_jobs(stage);
    assert_false(stage_shows(stage, "Step 1 of"));
    stage_hold_jobs(stage);
    stage_press(stage, "h");
    stage_free(stage);
}

TEST(a_big_cubes_positions_to_try_are_made_in_the_background)
{
    Stage *stage = stage_create(NULL);
    stage_hold_jobs(stage);
    stage_open(stage, &learn_screen, PUZZLE_7X7, &(LearnRequest){.chapter = 3, .practice = true});
    stage_press(stage, "Enter h r Backspace 0 Space o g");
    stage_cancel_jobs(stage);
    stage_finish_held_jobs(stage);
    assert_shows(stage, "Your turn");
    assert_shows(stage, "Step 3 of");
    assert_false(stage_shows(stage, "h hint") || stage_shows(stage, "Step done"));
    stage_press(stage, "r h Enter Space [");
    stage_release_jobs(stage);
    assert_false(stage_shows(stage, "Your turn"));
    stage_press(stage, "] h");
    assert_shows(stage, " press ");
    stage_hold_jobs(stage);
    stage_press(stage, "Space p 6");
    stage_free(stage);
}

TEST(hints_follow_a_new_first_colour)
{
    Stage *stage = playing(PUZZLE_3X3, 1, NULL);
    stage_press(stage, "h Esc Tab Tab o g Shift-Tab Shift-Tab h");
    assert_shows(stage, "Green cross");
    stage_free(stage);
}

TEST(the_method_is_chosen_in_the_game_and_kept)
{
    Stage *stage = playing(PUZZLE_3X3, 1, NULL);
    stage_press(stage, "h");
    assert_shows(stage, "Step 1 of 7");
    stage_press(stage, "n");
    stage_click(stage, "Full CFOP");
    assert_shows(stage, "Step 1 of 4");
    stage_open(stage, &play_screen, PUZZLE_3X3, &(PlayRequest){.seed = &(uint64_t){2}});
    stage_press(stage, "h");
    assert_shows(stage, "Step 1 of 4");
    stage_free(stage);
}

TEST(a_puzzle_that_lacks_the_method_gets_its_beginners)
{
    Stage *stage = playing(PUZZLE_2X2, 1, "method = cfop");
    stage_press(stage, "h");
    assert_shows(stage, "White layer");
    stage_press(stage, "n 2");
    assert_shows(stage, "White face");
    stage_free(stage);
}

/* The panel ends a reason that it cuts with an ellipsis in its last column. */
static bool is_reason_cut(Stage *stage)
{
    const char *heading = strstr(stage_text(stage), "Step "), *cut = strstr(heading, "…\n");
    return cut && cut < strstr(heading, " press ");
}

TEST(each_later_methods_hints_fit_the_panel_and_solve)
{
    for (const LaterMethod *later = later_methods; later < later_methods + LATER_METHODS; later++)
        for (uint64_t seed = 1; seed <= 8; seed++) {
            char config[32];
            snprintf(config, sizeof config, "method = %s", later->name);
            Stage *stage = playing(later->kind, seed, config);
            for (stage_press(stage, "h"); stage_shows(stage, " press ");
                 stage_press(stage, "Enter"))
                if (is_reason_cut(stage))
                    fail_msg("%s", stage_text(stage));
            assert_shows(stage, "Solved in");
            stage_free(stage);
        }
}

/* The hints that get the page's case ready from each position of the top, and begin its moves. */
static void check_case_fits(Stage *stage, const Puzzle *puzzle, const Page *page)
{
    Alg scramble = alg_of(puzzle, "z2");
    alg_add_inverse(&scramble, &page->moves);
    for (int turns = 0; turns < puzzle->step_count; turns++) {
        app_show(stage->app, &play_screen, puzzle->kind, &(PlayRequest){.scramble = &scramble});
        stage_press(stage, "h");
        if (stage_shows(stage, " press ") && is_reason_cut(stage))
            fail_msg("%s", stage_text(stage));
        alg_add(&scramble, top_turn(puzzle, 1));
    }
    alg_free(&scramble);
}

TEST(the_hint_for_each_case_of_a_later_method_fits_the_panel)
{
    for (const LaterMethod *later = later_methods; later < later_methods + LATER_METHODS; later++) {
        char config[32];
        snprintf(config, sizeof config, "method = %s", later->name);
        Stage *stage = playing(later->kind, 1, config);
        Guide guide = guide_create(app_teacher(stage->app, later->kind));
        for (const Page *page = guide.pages; page < guide.pages + guide.count; page++)
            if (page->sequence)
                check_case_fits(stage, stage->app->puzzle, page);
        guide_free(&guide);
        stage_free(stage);
    }
}

TEST(hints_lead_to_the_end_after_any_muddle_of_keys_and_jobs)
{
    static const char *const keys[] = {
        "Enter", "Enter", "Enter", "Enter", "Enter",     "Enter Enter Enter",
        "h",     "h",     "h",     "Esc",   "Backspace", "Ctrl-r",
        "r",     "U",     "b",     "Left",  "Up",        "j"};
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        Stage *stage = playing(kind, 1, NULL);
        stage_hold_jobs(stage);
        for (int i = 0; i < 400; i++) {
            stage_press(stage, keys[random_below(&random, COUNT_OF(keys))]);
            if (random_below(&random, 20) == 0)
                stage_cancel_jobs(stage);
            if (random_below(&random, 2) == 0)
                stage_finish_held_jobs(stage);
        }
        stage_release_jobs(stage);
        stage_press(stage, "Esc h");
        for (int moves = 0; stage_shows(stage, " press "); moves++) {
            assert_true(moves < 2000);
            stage_press(stage, "Enter");
        }
        assert_shows(stage, "Solved");
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_with_hints_off_gets_the_way_back_unless_that_was_declined),
        cmocka_unit_test(your_turn_offers_the_rest_of_a_sequence_or_the_way_back),
        cmocka_unit_test(undo_into_a_sequence_from_before_the_hints_keeps_the_step),
        cmocka_unit_test(the_words_name_the_piece_and_its_place_by_their_marks),
        cmocka_unit_test(what_does_not_matter_yet_goes_with_its_pieces),
        cmocka_unit_test(one_key_dims_it_in_the_game_the_guide_and_the_walk_through),
        cmocka_unit_test(a_big_cubes_hints_are_planned_in_the_background),
        cmocka_unit_test(a_big_cubes_positions_to_try_are_made_in_the_background),
        cmocka_unit_test(hints_follow_a_new_first_colour),
        cmocka_unit_test(the_method_is_chosen_in_the_game_and_kept),
        cmocka_unit_test(a_puzzle_that_lacks_the_method_gets_its_beginners),
        cmocka_unit_test(each_later_methods_hints_fit_the_panel_and_solve),
        cmocka_unit_test(the_hint_for_each_case_of_a_later_method_fits_the_panel),
        cmocka_unit_test(hints_lead_to_the_end_after_any_muddle_of_keys_and_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
