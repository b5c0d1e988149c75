/* The trainer's many sets, the player's own algorithms, and the drill of recognition. */
#include "modes/train/own_sets.h"
#include "modes/train/quiz.h"
#include "modes/train/schedule_file.h"
#include "puzzles/cube/geometry.h"
#include "support/screen.h"
#include "support/sets.h"
#include "support/test.h"
#include "teach/cases/set_file.h"
#include "ui/screens/play/play.h"
#include "ui/screens/train/drill_parts.h"
#include "ui/screens/train/open.h"
#include "ui/screens/train/train.h"

#define UA "R2 U' R' U' R U R U R U' R"

static Stage *open_menu(void)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    return stage;
}

static void choose(Stage *stage, const char *cases)
{
    stage_press(stage, "/");
    stage_type(stage, cases);
    stage_press(stage, "Enter");
}

TEST(the_other_sets_are_one_click_away_and_bring_their_puzzle)
{
    Stage *stage = open_menu();
    assert_false(stage_shows(stage, "CMLL"));
    stage_click(stage, "more");
    stage_click(stage, "Ortega OLL");
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_2X2);
    stage_press(stage, "Right r");
    assert_shows(stage, "Hold yellow on top");
    stage_press(stage, "Esc");
    assert_shows(stage, "5 of 5 chosen");
    stage_free(stage);
}

TEST(a_pasted_algorithm_finds_its_case_and_reaches_the_games_hints)
{
    Stage *stage = stage_create("method = cfop");
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_paste(stage, "R U R'");
    assert_shows(stage, "Not changed: the algorithm disturbs");
    stage_paste(stage, UA);
    assert_shows(stage, "That solves Ua, not Aa.");
    assert_shows(stage, "M2 U M U2 M' U M2");
    stage_paste(stage, UA);
    assert_shows(stage, "yours");

    Alg scramble = alg_of(stage->app->puzzle, "z2 (" UA ")'");
    app_show(stage->app, &play_screen, PUZZLE_3X3, &(PlayRequest){.scramble = &scramble});
    stage_press(stage, "h");
    assert_shows(stage, "[R2] U' R' U' R U R U R U' R");
    alg_free(&scramble);
    stage_free(stage);
}

TEST(an_algorithm_is_typed_or_pasted_and_then_hinted_until_it_is_restored)
{
    Stage *stage = open_menu();
    stage_click(stage, "PLL");
    stage_press(stage, "End Up Up Up Up o c");
    stage_type(stage, "M2 U M2 U2 M2 U M2");
    stage_press(stage, "Enter");
    assert_shows(stage, "solves PLL H, not Ua");
    stage_press(stage, "Esc");
    stage_paste(stage, UA "\n");
    assert_shows(stage, "yours");

    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "Enter h");
    for (int presses = 0; !stage_shows(stage, "Done in"); presses++) {
        assert_in_range(presses, 0, 15);
        stage_press(stage, "Enter");
    }
    assert_shows(stage, "R2 U' R' U' R U R");
    stage_press(stage, "Esc End Up Up Up Up u");
    assert_shows(stage, "Yours was " UA);
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "End Up Up Up Up");
    assert_shows(stage, "M2 U M U2 M' U M2");
    stage_free(stage);
}

TEST(a_case_is_named_by_a_click_or_by_typing_and_a_mistake_is_corrected)
{
    Stage *stage = open_menu();
    choose(stage, "T");
    stage_press(stage, "i");
    stage_wait(stage, 1500);
    stage_click(stage, "PLL T");
    assert_shows(stage, "Right: T, in 1.50");
    choose(stage, "y perm");
    assert_shows(stage, "This is PLL T, not Y.");
    stage_press(stage, "Space");
    assert_shows(stage, "1 of 2 so far");
    Schedule kept;
    assert_true(schedule_load(stage->host.store, test_set("pll"), &kept, &(Error){0}));
    int index = case_index(kept.set, "T");
    assert_int_equal(kept.scores[BY_SIGHT][index].best, 1500);
    assert_int_equal(kept.scores[BY_SIGHT][index].misses, 1);
    assert_int_equal(kept.scores[ON_SCREEN][index].tries, 0);
    stage_free(stage);
}

/* What can be seen of a drill: its top and two sides, less what the drill greys. */
static State seen_of(const DrillSession *session)
{
    const Case *item = &session->schedule.set->cases[session->index];
    Marks marks = drill_marks(session->puzzle, &item->goal, &session->start, &session->start);
    State seen = session->start;
    for (int place = 0; place < session->puzzle->place_count; place++)
        if (!quiz_shows(session->puzzle, (PlaceId)place) || marks.places[place] & MARK_GREY)
            seen.stickers[place] = CUBE_FACES;
    return seen;
}

TEST(two_sides_tell_each_case_from_every_other_and_it_is_among_the_answers)
{
    enum { DRILLS = 1000 };
    static State seen[DRILLS];
    int cases[DRILLS];
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int number = 0; case_set_name(puzzle_type(kind), number); number++) {
            const CaseSet *set = test_set(case_set_name(puzzle_type(kind), number));
            DrillSession session = drill_session_of_cases(test_puzzle(kind), set, WHITE, 1);
            session.mode = BY_SIGHT;
            for (int i = 0; i < DRILLS; i++) {
                assert_true(drill_session_next(&session, &(Error){0}));
                seen[i] = seen_of(&session);
                cases[i] = session.index;
                for (int j = 0; j < i; j++)
                    if (cases[j] != cases[i] && state_equal(&seen[j], &seen[i]))
                        fail_msg("%s looks like %s", set->cases[cases[i]].title.text,
                                 set->cases[cases[j]].name);
                Answers answers = quiz_answers(&session);
                int right = 0;
                for (int j = 0; j < answers.count; j++)
                    right += quiz_is_right(&session, answers.cases[j]);
                assert_int_equal(right, 1);
            }
            drill_session_free(&session);
        }
}

static const char *own_text;

static void find_sets(OwnSets *own)
{
    own->sets[own->count++] = set_file_read(test_puzzle(PUZZLE_3X3), "mine", own_text, &(Error){0});
    text_add(&own->mistakes, "sets/bad.txt: line 2: Q is no move\n");
}

static void open_own_set(Stage *stage, const char *text)
{
    own_text = text;
    stage->host.find_sets = find_sets;
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "m");
    assert_shows(stage, "bad.txt: line 2");
    stage_click(stage, "mine");
}

TEST(progress_follows_an_algorithm_when_its_file_is_edited)
{
    Stage *stage = stage_create(NULL);
    open_own_set(stage, "R U R' U R U2 R'\n");
    stage_press(stage, "Enter h Esc Esc");
    assert_shows(stage, "missed 1 of 1");
    open_own_set(stage, "F R U R' U' F'\n");
    assert_false(stage_shows(stage, "missed"));
    assert_false(stage_shows(stage, "may be lost"));
    stage_press(stage, "Enter h");
    open_own_set(stage, "R U R'\nR U R' U R U2 R'\n");
    stage_press(stage, "Down");
    assert_shows(stage, "missed 1 of 1");
    stage_free(stage);
}

TEST(another_screen_opens_a_drill_of_some_cases_or_the_menu)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &play_screen, PUZZLE_4X4, NULL);
    train_open(stage->app, "oll", "Sune");
    assert_shows(stage, "OLL 27");
    train_open_menu(stage->app, "pbl");
    assert_shows(stage, "5 of 5 chosen");
    train_open(stage->app, "cross", NULL);
    stage_wait(stage, 0);
    assert_shows(stage, "Cross in 5");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_other_sets_are_one_click_away_and_bring_their_puzzle),
        cmocka_unit_test(a_pasted_algorithm_finds_its_case_and_reaches_the_games_hints),
        cmocka_unit_test(an_algorithm_is_typed_or_pasted_and_then_hinted_until_it_is_restored),
        cmocka_unit_test(a_case_is_named_by_a_click_or_by_typing_and_a_mistake_is_corrected),
        cmocka_unit_test(two_sides_tell_each_case_from_every_other_and_it_is_among_the_answers),
        cmocka_unit_test(progress_follows_an_algorithm_when_its_file_is_edited),
        cmocka_unit_test(another_screen_opens_a_drill_of_some_cases_or_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
