#include "records/records.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

static Stage *open_play(PuzzleKind kind, const char *config)
{
    Stage *stage = stage_create(config);
    stage_open(stage, &play_screen, kind, NULL);
    return stage;
}

static Stage *open_scrambled(PuzzleKind kind, const char *moves, const char *config)
{
    Stage *stage = stage_create(config);
    Alg scramble = alg_of(test_puzzle(kind), moves);
    stage_open(stage, &play_screen, kind, &(PlayRequest){.scramble = &scramble});
    alg_free(&scramble);
    return stage;
}

static Alg shown_scramble(Stage *stage)
{
    stage_press(stage, "c");
    return alg_of(stage->app->puzzle, text_string(&stage->copied));
}

/* A tenth of a second, but R++ and D++ take four keys each. */
static Milliseconds time_a_move(const Puzzle *puzzle)
{
    return puzzle->kind == PUZZLE_MEGAMINX ? 400 : 100;
}

/* Undoes the scramble with the keys that the game itself names. */
static void solve_by_keys(Stage *stage)
{
    Alg scramble = shown_scramble(stage);
    for (size_t i = scramble.count; i-- > 0;) {
        Text keys = {0};
        app_move_keys(stage->app, stage->app->puzzle, move_inverse(scramble.moves[i]), &keys);
        assert_false(stage_shows(stage, "Solved"));
        stage_wait(stage, time_a_move(stage->app->puzzle));
        stage_press(stage, text_string(&keys));
        text_free(&keys);
    }
    alg_free(&scramble);
    assert_shows(stage, "Solved");
}

static Figures figures_of(const Stage *stage, PuzzleKind kind)
{
    Series series = attempt_series(kind);
    return solves_figures(stage->host.store, series);
}

TEST(a_fair_solve_of_each_puzzle_sets_a_best)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        Stage *stage = open_play(kind, NULL);
        assert_int_equal(stage->next_frame, NEVER);
        stage_press(stage, "Space");
        assert_shows(stage, "Scramble");
        Alg scramble = shown_scramble(stage);
        solve_by_keys(stage);
        assert_shows(stage, "New best");
        assert_int_equal(figures_of(stage, kind).best[STATISTIC_SINGLE],
                         time_a_move(stage->app->puzzle) * (scramble.count - 1));
        assert_int_equal(stage->next_frame, NEVER);
        alg_free(&scramble);
        stage_free(stage);
    }
}

TEST(the_clock_starts_at_a_turn_and_ticks_slower_over_ssh)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R U", NULL);
    stage_press(stage, "x X Left Right");
    stage_wait(stage, 5000);
    assert_shows(stage, "0:00.00");
    stage_press(stage, "U");
    assert_int_equal(stage->next_frame, stage->now + 100);
    stage->host.remote = true;
    stage_wait(stage, 1250);
    assert_int_equal(stage->next_frame, stage->now + 750);
    stage_set_calendar(0);
    stage_press(stage, "R");
    assert_shows(stage, "Solved in 0:01.25");
    assert_shows(stage, "2 moves");
    stage_press(stage, "f");
    assert_false(stage_shows(stage, "Solved"));
    stage_press(stage, "F");
    assert_int_equal(figures_of(stage, PUZZLE_3X3).solves, 1);
    stage_free(stage);
}

TEST(help_of_any_kind_ends_the_claim_to_a_best)
{
    static const char *const ways[][2] = {{"h Esc", "hints"},
                                          {": x Space x ' Enter", "typed"},
                                          {"r 0", "second try"},
                                          {"r R k k", "paused"},
                                          {"r R q", "was closed"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_play(PUZZLE_2X2, NULL);
        stage_press(stage, "Space");
        stage_press(stage, ways[i][0]);
        if (app_is_quitting(stage->app))
            stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
        solve_by_keys(stage);
        assert_shows(stage, ways[i][1]);
        Figures figures = figures_of(stage, PUZZLE_2X2);
        assert_int_equal(figures.unranked, 1);
        assert_true(figures.best[STATISTIC_SINGLE] >= RESULT_DNF);
        stage_free(stage);
    }
}

TEST(no_stray_key_destroys_a_solve)
{
    static const char *const slips[] = {"Space Backspace", "Space Space Space Backspace",
                                        "0 Backspace",     "0 Space Backspace",
                                        "p 2 Space p 3",   "Tab Shift-Tab"};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        Stage *stage = open_play(PUZZLE_3X3, NULL);
        stage_press(stage, "Space r");
        stage_press(stage, slips[i]);
        stage_press(stage, "R");
        solve_by_keys(stage);
        Figures figures = figures_of(stage, PUZZLE_3X3);
        assert_true(figures.solves == 1 && figures.dnfs == 0 && figures.unranked == 0);
        stage_free(stage);
    }
}

TEST(a_timed_attempt_that_is_scrambled_away_is_a_dnf)
{
    Stage *stage = open_play(PUZZLE_3X3, NULL);
    stage_press(stage, "Space Space");
    assert_int_equal(figures_of(stage, PUZZLE_3X3).solves, 0);
    stage_press(stage, "r Space");
    assert_int_equal(figures_of(stage, PUZZLE_3X3).dnfs, 1);
    stage_press(stage, "r 0 Space Space");
    assert_int_equal(figures_of(stage, PUZZLE_3X3).dnfs, 2);
    stage_free(stage);
}

TEST(undo_stops_at_the_scramble_and_redo_survives_a_quit)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R U", NULL);
    stage_press(stage, "Backspace U Backspace Backspace Backspace");
    assert_shows(stage, "0 moves");
    stage_wait(stage, 2000);
    stage_open(stage, &play_screen, PUZZLE_3X3, NULL);
    stage_wait(stage, 60000);
    stage_press(stage, "Ctrl-r R");
    assert_shows(stage, "Solved in 0:02.00");
    stage_free(stage);
}

TEST(hints_lead_to_solved_by_the_keys_that_they_name)
{
    static const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        Stage *stage = open_play(kinds[i / 2], i % 2 ? "layout = cstimer" : NULL);
        stage->look.unicode = false;
        stage_open(stage, &play_screen, kinds[i / 2], NULL);
        stage_press(stage, "Space Left Up H");
        assert_shows(stage, "Step 1 of");
        for (int moves = 0; !stage_shows(stage, "Solved"); moves++) {
            assert_true(moves < 400);
            assert_contains(stage_text(stage), " press ");
            const char *keys = strstr(stage_text(stage), " press ") + strlen(" press ");
            char *pressed = strndup(keys, strcspn(keys, "\n"));
            char *words = strstr(pressed, "  ");
            if (words)
                *words = '\0';
            if (*pressed == ':')
                stage_click(stage, " press ");
            else
                stage_press(stage, pressed);
            free(pressed);
        }
        stage_free(stage);
    }
}

TEST(a_whole_hint_fits_80x24)
{
    static const struct {
        PuzzleKind kind;
        int solves;
    } cases[] = {{PUZZLE_2X2, 8},   {PUZZLE_3X3, 8},      {PUZZLE_PYRAMINX, 8},
                 {PUZZLE_SKEWB, 8}, {PUZZLE_4X4, 4},      {PUZZLE_5X5, 1},
                 {PUZZLE_6X6, 1},   {PUZZLE_MEGAMINX, 1}, {PUZZLE_7X7, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_play(cases[i].kind, NULL);
        for (int solve = 0; solve < cases[i].solves; solve++) {
            stage_press(stage, "Space h");
            for (const char *text; !strstr(text = stage_text(stage), "Solved");
                 stage_press(stage, "Enter")) {
                const char *cut = strstr(text, "…");
                if (!strstr(text, " press ") || (cut && cut < strstr(text, " Scramble ")))
                    fail_msg("the hint is not whole:\n%s", text);
            }
        }
        stage_free(stage);
    }
}

TEST(a_first_hint_can_name_the_piece_alone)
{
    Stage *stage = open_play(PUZZLE_3X3, "first-hint = piece");
    stage_press(stage, "Space Enter h Enter");
    assert_shows(stage, "0 moves");
    assert_false(stage_shows(stage, " press "));
    stage_press(stage, "h");
    assert_shows(stage, " press ");
    stage_free(stage);
}

TEST(keys_make_the_moves_that_they_promise)
{
    static const struct {
        PuzzleKind kind;
        const char *config, *keys, *undone;
    } cases[] = {
        {PUZZLE_5X5, "", "2 r w U 3 w f m E s", "(2R Uw' 3Fw M E' S)'"},
        {PUZZLE_5X5, "", "2 Esc r", "R'"},
        {PUZZLE_3X3, "", "Left r Up f", "(y R x F)'"},
        {PUZZLE_3X3, "", "к é r", "(R 2R)'"},
        {PUZZLE_PYRAMINX, "", "u 1 R Left b", "(U r' Uv B)'"},
        {PUZZLE_3X3, "layout = cstimer", "i j k f h u ; 5 0", "(R U R' U' F Rw y M S)'"},
        {PUZZLE_7X7, "layout = cstimer", "7 u v", "(3Rw Lw)'"},
        {PUZZLE_4X4, "layout = cstimer", "5 j x . f 6", "(2L U 2L' 2R U' 2R')'"},
        {PUZZLE_5X5, "layout = cstimer", "2 i 0 j 9 d 1", "(2-4Dw R 2-4Fw U 2-4Dw' L 2-4Fw')'"},
        {PUZZLE_7X7, "layout = cstimer", "7 i j . 4 4 e j 5 8 k", "(Rw U 3R 3Lw' U 4L R')'"},
        {PUZZLE_6X6, "layout = cstimer", "7 4 i j Space i d", "(Rw U R L)'"},
        {PUZZLE_PYRAMINX, "layout = cstimer", "; i y j b i q j a n t p i",
         "(Uv R Rv U Lv R Bv U Uv' Rv' Lv' Bv' R)'"},
        {PUZZLE_PYRAMINX, "layout = cstimer", "h s m j", "(u b r' U)'"},
        {PUZZLE_3X3, "[keys]\nR = q\nU' = h F5\nquit = F6", "q r h F5", "(R U2)'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_scrambled(cases[i].kind, cases[i].undone, cases[i].config);
        stage_press(stage, cases[i].keys);
        assert_shows(stage, "Solved");
        stage_free(stage);
    }
}

TEST(help_and_hints_show_the_players_own_keys)
{
    Stage *stage = open_scrambled(PUZZLE_2X2, "R", "[keys]\nhint = F2\nscramble = F3");
    assert_shows(stage, "F2 hint");
    assert_shows(stage, "F3 scramble");
    stage_press(stage, "?");
    assert_shows(stage, "F2 ");
    stage_free(stage);
    stage = open_play(PUZZLE_3X3, "layout = cstimer");
    assert_shows(stage, "Shift+Q quit");
    stage_press(stage, "q");
    assert_false(app_is_quitting(stage->app));
    stage->height = 50;
    stage_press(stage, "?");
    assert_shows(stage, "5,6 x,.");
    assert_shows(stage, "Shift+K");
    stage_free(stage);
}

TEST(the_help_lists_only_turns_that_the_puzzle_has)
{
    static const struct {
        PuzzleKind kind;
        const char *config, *listed, *left_out;
    } cases[] = {
        {PUZZLE_2X2, "", "x y z", "m e s"},
        {PUZZLE_2X2, "layout = cstimer", "x x'", "M M'"},
        {PUZZLE_2X2, "layout = cstimer", "R R'", "a layer more"},
        {PUZZLE_4X4, "layout = cstimer", "Ew Ew'", "M M'"},
        {PUZZLE_3X3, "[keys]\nR = F5", "layer 3", "layer 4"},
        {PUZZLE_PYRAMINX, "[keys]\nR = F5", "face: wide", "layer 4"},
        {PUZZLE_SKEWB, "[keys]\nR = F5", "UL UL'", "Then a face"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_play(cases[i].kind, cases[i].config);
        stage->height = 50;
        stage_press(stage, "?");
        assert_shows(stage, cases[i].listed);
        assert_false(stage_shows(stage, cases[i].left_out));
        stage_free(stage);
    }
}

TEST(the_mouse_reaches_every_action_through_the_help)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R", NULL);
    stage_click(stage, "help");
    assert_false(stage_shows(stage, "more below"));
    stage_click(stage, "blocks or ASCII");
    assert_int_equal(stage->app->look.style, STYLE_ASCII);
    stage_click(stage, "help");
    stage_click(stage, "Choose a puzzle");
    stage_click(stage, "pyraminx");
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_PYRAMINX);
    stage_free(stage);
}

TEST(typed_and_pasted_text_turns_all_or_nothing)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R U", NULL);
    stage_paste(stage, "U' and then \x1b[2J");
    assert_shows(stage, "a is no move");
    assert_shows(stage, "0 moves");
    stage_type(stage, ":U' q");
    stage_press(stage, "Enter");
    assert_shows(stage, "^");
    stage_press(stage, "Backspace Enter");
    stage_paste(stage, "R’\n");
    assert_shows(stage, "Solved");
    stage_free(stage);
}

/* Latin-1's acute accent looks like the end of a UTF-8 character. */
TEST(a_pasted_byte_that_is_not_utf8_is_edited_as_one_character)
{
    static const char *const edits[] = {"Backspace", "Left Delete", "Left Left Right Delete"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Stage *stage = open_scrambled(PUZZLE_3X3, "R U", NULL);
        stage_type(stage, ":");
        stage_paste(stage, "U' R'\xB4");
        stage_press(stage, edits[i]);
        stage_press(stage, "Enter");
        assert_shows(stage, "Solved");
        stage_free(stage);
    }
}

TEST(a_long_inspection_costs_two_seconds_once)
{
    Stage *stage = open_play(PUZZLE_2X2, "inspection = on");
    stage_press(stage, "Space");
    stage_wait(stage, 15000);
    solve_by_keys(stage);
    assert_true(figures_of(stage, PUZZLE_2X2).current[STATISTIC_SINGLE] > PLUS_TWO);
    stage_press(stage, "Space");
    solve_by_keys(stage);
    assert_true(figures_of(stage, PUZZLE_2X2).current[STATISTIC_SINGLE] < PLUS_TWO);
    stage_free(stage);
}

TEST(a_pause_hides_the_puzzle_and_stops_the_clock)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R U", NULL);
    stage_press(stage, "U k R");
    assert_shows(stage, "Paused");
    assert_false(stage_shows(stage, "Scramble"));
    stage_wait(stage, 9000);
    assert_int_equal(stage->next_frame, NEVER);
    stage_press(stage, "k R");
    assert_shows(stage, "Solved in 0:00.00");
    stage_free(stage);
}

TEST(the_player_is_told_where_nothing_can_be_written)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R", NULL);
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "R");
    assert_shows(stage, "Solved");
    assert_shows(stage, "could not be kept");
    stage_free(stage);
}

TEST(a_version_1_game_opens_and_a_damaged_one_is_told)
{
    Stage *stage = stage_create(NULL);
    Text *file = memory_store_file(stage->host.store, "game-2x2.tsv");
    text_add(file, "# cube game-2x2 1\nhalted\tR U\tU' F\t1\t4500\tnone\thinted\t0\tU'@0\n");
    stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
    stage_press(stage, "R");
    assert_shows(stage, "Solved in 0:04.50");
    text_add(memory_store_file(stage->host.store, "game-4x4.tsv"), "halted\tR Q\n");
    stage_press(stage, "p 4");
    assert_shows(stage, "game-4x4.tsv is damaged");
    stage_free(stage);
}

TEST(keys_are_the_screens_own_as_soon_as_an_overlay_closes)
{
    Stage *stage = open_play(PUZZLE_3X3, NULL);
    stage_press(stage, "?");
    app_event(stage->app, &(Event){.kind = EVENT_KEY, .key = KEYCODE_ESCAPE}, stage->now);
    assert_string_equal(app_key(stage->app, "scramble").text, "Space");
    stage_free(stage);
}

TEST(a_click_drops_a_prefix)
{
    Stage *stage = open_scrambled(PUZZLE_3X3, "R'", NULL);
    stage_press(stage, "2");
    stage_click(stage, "3x3");
    assert_false(stage_shows(stage, "now a face"));
    stage_free(stage);
}

TEST(a_drag_ends_where_a_key_covers_the_puzzle)
{
    static const char *const detours[][2] = {{"?", "Esc"}, {"Tab", "Shift-Tab"}};
    for (size_t i = 0; i < COUNT_OF(detours); i++) {
        Stage *stage = open_play(PUZZLE_3X3, "style = ascii");
        char *at_rest = copy_string(stage_text(stage));
        Event pointer = {.kind = EVENT_PRESS, .button = BUTTON_RIGHT, .x = 15, .y = 12};
        stage_event(stage, pointer);
        pointer.kind = EVENT_DRAG;
        pointer.x += 3;
        stage_event(stage, pointer);
        stage_wait(stage, 1000);
        assert_string_not_equal(stage_text(stage), at_rest);
        stage_press(stage, detours[i][0]);
        pointer.kind = EVENT_RELEASE;
        stage_event(stage, pointer);
        stage_press(stage, detours[i][1]);
        stage_wait(stage, 1000);
        assert_string_equal(stage_text(stage), at_rest);
        free(at_rest);
        stage_free(stage);
    }
}

TEST(a_turn_is_animated_until_it_rests)
{
    Stage *stage = open_play(PUZZLE_3X3, "speed = 1\nstyle = ascii");
    stage_press(stage, "r");
    int pictures = 0;
    for (int frame = 0; frame < 20; frame++) {
        char *before = copy_string(stage_text(stage));
        stage_wait(stage, 17);
        pictures += strcmp(before, stage_text(stage)) != 0;
        free(before);
    }
    assert_true(pictures > 5);
    stage_wait(stage, 1000);
    assert_int_equal(stage->next_frame, NEVER);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_solve_of_each_puzzle_sets_a_best),
        cmocka_unit_test(the_clock_starts_at_a_turn_and_ticks_slower_over_ssh),
        cmocka_unit_test(help_of_any_kind_ends_the_claim_to_a_best),
        cmocka_unit_test(no_stray_key_destroys_a_solve),
        cmocka_unit_test(a_timed_attempt_that_is_scrambled_away_is_a_dnf),
        cmocka_unit_test(undo_stops_at_the_scramble_and_redo_survives_a_quit),
        cmocka_unit_test(hints_lead_to_solved_by_the_keys_that_they_name),
        cmocka_unit_test(a_whole_hint_fits_80x24),
        cmocka_unit_test(a_first_hint_can_name_the_piece_alone),
        cmocka_unit_test(keys_make_the_moves_that_they_promise),
        cmocka_unit_test(help_and_hints_show_the_players_own_keys),
        cmocka_unit_test(the_help_lists_only_turns_that_the_puzzle_has),
        cmocka_unit_test(the_mouse_reaches_every_action_through_the_help),
        cmocka_unit_test(typed_and_pasted_text_turns_all_or_nothing),
        cmocka_unit_test(a_pasted_byte_that_is_not_utf8_is_edited_as_one_character),
        cmocka_unit_test(a_long_inspection_costs_two_seconds_once),
        cmocka_unit_test(a_pause_hides_the_puzzle_and_stops_the_clock),
        cmocka_unit_test(the_player_is_told_where_nothing_can_be_written),
        cmocka_unit_test(a_version_1_game_opens_and_a_damaged_one_is_told),
        cmocka_unit_test(keys_are_the_screens_own_as_soon_as_an_overlay_closes),
        cmocka_unit_test(a_click_drops_a_prefix),
        cmocka_unit_test(a_drag_ends_where_a_key_covers_the_puzzle),
        cmocka_unit_test(a_turn_is_animated_until_it_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
