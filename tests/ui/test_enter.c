#include "notation/position.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/pyraminx/geometry.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "teach/step.h"
#include "teach/wording.h"
#include "ui/screens/enter/enter.h"

static Stage *open_enter(PuzzleKind kind)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &enter_screen, kind, NULL);
    return stage;
}

static State facing(const Puzzle *puzzle, State state, const FaceHold *hold)
{
    const Holding *holding = puzzle->holdings;
    while (holding->face_landing[hold->face] != puzzle_face_toward(puzzle, FORWARD) ||
           holding->face_landing[hold->above] != puzzle_face_toward(puzzle, UPWARD))
        holding++;
    state_hold(puzzle, &state, (int)(holding - puzzle->holdings));
    return state;
}

/* What someone types who turns the puzzle as told, and each time reads the face toward them. */
static Text as_read_in_the_hand(const Puzzle *puzzle, State state)
{
    static const char *const cube_turns[] = {"", "y", "y", "y", "y x'", "x' x'"};
    static const char *const pyramid_turns[] = {"", "Uv", "Uv", "Rv"};
    bool is_cube = puzzle->face_count == CUBE_FACES;
    int front = puzzle_face_toward(puzzle, FORWARD);
    const State first = state;
    Text letters = {0};
    for (int turn = 0; turn < puzzle->face_count; turn++) {
        if (puzzle->kind == PUZZLE_MEGAMINX) {
            state = facing(puzzle, first, &puzzle->type->wording->face_order[turn]);
        } else {
            Alg turning = alg_of(puzzle, is_cube ? cube_turns[turn] : pyramid_turns[turn]);
            alg_apply(puzzle, &turning, &state);
            alg_free(&turning);
        }
        for (int place = 0; place < puzzle->place_count; place++)
            if (puzzle->places[place].face == front)
                text_printf(&letters, "%c",
                            colour_letter(puzzle->faces[state.stickers[place]].colour));
    }
    return letters;
}

static void type_in(Stage *stage, const Puzzle *puzzle, const State *state)
{
    Text letters = as_read_in_the_hand(puzzle, *state);
    stage_type(stage, text_string(&letters));
    text_free(&letters);
}

static SavedPainting kept(const Stage *stage, const Puzzle *puzzle)
{
    SavedPainting saved_painting = {0};
    KnownFile known = {0};
    assert_true(
        saved_painting_load(stage->host.store, puzzle, &saved_painting, &known, &(Error){0}));
    known_file_free(&known);
    return saved_painting;
}

TEST(any_puzzle_held_any_way_is_entered_and_walked_to_the_end)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        State real = test_random_state(puzzle, &random);
        Stage *stage = open_enter(kind);
        assert_shows(stage, "Face 1 of");
        type_in(stage, puzzle, &real);
        SavedPainting saved_painting = kept(stage, puzzle);
        assert_true(state_equal(&saved_painting.painted.stickers, &real));
        assert_shows(stage, "That is a real");
        stage_press(stage, "Enter");
        for (int step = 0; step < 20 && !stage_shows(stage, "Solved"); step++)
            stage_press(stage, "]");
        assert_shows(stage, "Solved");
        saved_painting = kept(stage, puzzle);
        assert_true(state_is_solved(puzzle, &saved_painting.in_hand));
        stage_free(stage);
    }
}

/* The slip is at `slip`, in the order of typing. Someone who skips one is asked for the last
 * sticker again. */
static void type_with_slip(Stage *stage, const Puzzle *puzzle, const State *state, int slip,
                           bool twice)
{
    Text read = as_read_in_the_hand(puzzle, *state);
    const char *letters = text_string(&read);
    Text typed = {0};
    if (twice)
        text_printf(&typed, "%.*s%.*s", slip + 1, letters, puzzle->place_count - slip - 1,
                    letters + slip);
    else
        text_printf(&typed, "%.*s%s%s", slip, letters, letters + slip + 1,
                    letters + read.length - 1);
    stage_type(stage, text_string(&typed));
    text_free(&typed);
    text_free(&read);
}

TEST(a_sticker_that_is_skipped_or_typed_twice_is_found_and_mended)
{
    Random random = random_seeded(5);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int twice = 0; twice <= 1; twice++) {
            State real = test_random_state(puzzle, &random);
            Stage *stage = open_enter(kind);
            type_with_slip(stage, puzzle, &real, puzzle_face_size(puzzle), twice);
            assert_shows(stage, twice ? "late" : "skipped");
            bool is_certain = stage_shows(stage, "Most likely");
            stage_press(stage, "Enter");
            assert_shows(stage, "That is a real");
            SavedPainting saved_painting = kept(stage, puzzle);
            assert_true(!is_certain || state_equal(&saved_painting.painted.stickers, &real));
            stage_free(stage);
        }
    }
}

TEST(the_walk_shows_the_hidden_sides_and_tells_the_hold_after_a_rotation)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real = test_state(puzzle, "z2 F U R U' R' F' x2");
    Stage *stage = open_enter(PUZZLE_3X3);
    type_in(stage, puzzle, &real);
    stage_press(stage, "Enter l");
    assert_shows(stage, "From behind and below");
    assert_shows(stage, "[x2]");
    stage_press(stage, "Right");
    assert_false(stage_shows(stage, "From behind"));
    assert_shows(stage, "Hold it with the yellow centre on top");
    stage_free(stage);
}

TEST(the_walk_goes_by_moves_and_sequences_both_ways_and_outlives_a_quit)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real = test_state(puzzle, "z2 F U R U' R' F'");
    Stage *stage = open_enter(PUZZLE_3X3);
    type_in(stage, puzzle, &real);
    stage_press(stage, "Enter");
    assert_shows(stage, "[F] R U R' U' F'");
    stage_press(stage, "Right Right Left");
    assert_shows(stage, "F [R] U R' U' F'");
    assert_shows(stage, "right side up");
    stage_open(stage, &enter_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "F [R] U R' U' F'");
    stage_press(stage, "0 Backspace Enter");
    assert_shows(stage, "F [R] U R' U' F'");
    stage_press(stage, "Esc Enter Up");
    assert_shows(stage, "[F] R U R' U' F'");
    stage_press(stage, "Space");
    assert_shows(stage, "Solved");
    stage_free(stage);
}

TEST(a_slip_is_explained_and_fixed_and_the_fix_can_be_undone)
{
    Stage *stage = open_enter(PUZZLE_3X3);
    stage_paste(stage, "RUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    assert_shows(stage, "That cannot be");
    assert_shows(stage, "10!");
    stage_click(stage, "next suspect");
    assert_shows(stage, "[R]");
    stage_click(stage, "fix it");
    assert_shows(stage, "Every face is one colour");
    stage_press(stage, "Backspace");
    assert_shows(stage, "That cannot be");
    stage_free(stage);
}

TEST(the_mouse_alone_paints_and_corrects)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_2X2);
    Stage *stage = open_enter(PUZZLE_2X2);
    stage_click(stage, "Bottom");
    stage_click(stage, "o orange");
    stage_click(stage, "b blue");
    stage_click(stage, " O ");
    stage_click(stage, "r red");
    SavedPainting saved_painting = kept(stage, puzzle);
    assert_int_equal(saved_painting.painted.stickers.stickers[puzzle_place(puzzle, FACE_D, 0, 0)],
                     RED);
    assert_int_equal(saved_painting.painted.stickers.stickers[puzzle_place(puzzle, FACE_D, 0, 1)],
                     BLUE);
    stage_free(stage);
}

TEST(nothing_typed_is_lost)
{
    Stage *stage = open_enter(PUZZLE_3X3);
    stage_type(stage, "wrgyo");
    assert_shows(stage, "49 to go");
    stage_press(stage, "0 Backspace p 2");
    assert_shows(stage, "24 to go");
    stage_open(stage, &enter_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "49 to go");
    stage_press(stage, "Backspace Backspace");
    assert_shows(stage, "51 to go");
    stage_press(stage, "Ctrl-r Ctrl-r");
    stage_paste(stage, "wrx\033[2J");
    assert_shows(stage, "painted nothing");
    assert_shows(stage, "49 to go");
    stage_free(stage);
}

TEST(a_full_disk_is_reported_and_painting_goes_on)
{
    Stage *stage = open_enter(PUZZLE_3X3);
    memory_store_set_full(stage->host.store, true);
    stage_type(stage, "w");
    assert_shows(stage, "cannot be saved");
    stage_type(stage, "w");
    assert_shows(stage, "52 to go");
    stage_free(stage);
}

#define HEADER "# cube enter-2x2 1\n"

static Stage *open_with_file(const char *contents)
{
    Stage *stage = stage_create(NULL);
    text_add(memory_store_file(stage->host.store, "enter-2x2.tsv"), contents);
    stage_open(stage, &enter_screen, PUZZLE_2X2, NULL);
    return stage;
}

TEST(kept_files_open_as_far_as_they_are_whole)
{
    static const char *const cases[][2] = {
        {HEADER "........WRG.............\t11\n", "21 to go"},
        {HEADER "........WRG.............\t99999\t3\tWW\n", "21 to go"},
        {HEADER "........WRX.............\t11\n", "damaged"},
        {"# cube enter-2x2 2\nnew\n", "later version"},
        /* The moves that were made are not the ones that are planned now. */
        {HEADER "WGWGRRRRGYGYYBYBOOOOWBWB\t0\t500\tWWWWBBRRRRGGYYYYGGOOOOBB\n", "Move 1 of"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = open_with_file(cases[i][0]);
        assert_shows(stage, cases[i][1]);
        stage_free(stage);
    }
}

TEST(every_size_of_window_draws)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        Stage *stage = open_enter(kind);
        stage_type(stage, "grby");
        for (stage->width = 1; stage->width < 170; stage->width += 21)
            for (stage->height = 1; stage->height < 60; stage->height += 11)
                assert_false(stage_shows(stage, "Solved"));
        stage->width = 50;
        stage->height = 30;
        assert_false(stage_shows(stage, "larger"));
        stage_free(stage);
    }
}

static bool has_bold(Stage *stage, const char *word)
{
    stage_text(stage);
    for (int y = 0; y < stage->height; y++) {
        for (int x = 0; x < stage->width; x++) {
            int length = 0;
            while (word[length] && x + length < stage->width &&
                   canvas_cell(&stage->canvas, x + length, y).glyph == (uint32_t)word[length])
                length++;
            if (!word[length] && canvas_cell(&stage->canvas, x, y).pen.effects & TEXT_BOLD)
                return true;
        }
    }
    return false;
}

/* Answers as the owner of `real` would, until the screen takes the puzzle or blames it. */
static void answer_truthfully(Stage *stage, const Puzzle *puzzle, const State *real)
{
    for (int presses = 0; !stage_shows(stage, "That is a real"); presses++) {
        assert_true(presses < 100);
        if (stage_shows(stage, "last resort"))
            return;
        assert_false(stage_shows(stage, "hand"));
        PaintedColours painted = kept(stage, puzzle).painted;
        const Piece *piece = &puzzle->pieces[puzzle->places[painted.cursor].piece];
        bool matches = true;
        for (int i = 0; i < piece->place_count; i++)
            matches &=
                painted.stickers.stickers[piece->places[i]] == real->stickers[piece->places[i]];
        const char colour[] = {colour_letter(puzzle->faces[real->stickers[painted.cursor]].colour),
                               0};
        if (stage_shows(stage, "to go"))
            stage_type(stage, colour);
        else
            stage_press(stage, stage_shows(stage, "Check ") && !matches ? "n" : "Enter");
    }
}

/* Returns whether the typo looks like a flipped, twisted or swapped piece. */
static bool expect_typo_mended(const Puzzle *puzzle, const State *real, const State *typed)
{
    Flaw flaw;
    if (state_is_possible(puzzle, typed, &flaw) || flaw.kind < FLAW_TWIST)
        return false;
    Stage *stage = open_enter(puzzle->kind);
    type_in(stage, puzzle, typed);
    assert_shows(stage, "typo");
    answer_truthfully(stage, puzzle, real);
    assert_shows(stage, "That is a real");
    SavedPainting saved = kept(stage, puzzle);
    assert_true(state_equal(&saved.painted.stickers, real));
    stage_free(stage);
    return true;
}

TEST(no_typo_leads_to_taking_a_good_puzzle_apart)
{
    static const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX, PUZZLE_SKEWB};
    Random random = random_seeded(7);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Puzzle *puzzle = test_puzzle(kinds[i]);
        State real = test_random_state(puzzle, &random);
        int look_alikes = 0;
        for (int first = 0; first < puzzle->place_count; first++) {
            for (int second = 0; second < first; second++) {
                State swapped = real;
                swapped.stickers[first] = real.stickers[second];
                swapped.stickers[second] = real.stickers[first];
                look_alikes += expect_typo_mended(puzzle, &real, &swapped);
            }
        }
        for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count;
             piece++) {
            State turned = real;
            for (int at = 0; at < piece->place_count; at++)
                turned.stickers[piece->places[at]] =
                    real.stickers[piece->places[(at + 1) % piece->place_count]];
            look_alikes += expect_typo_mended(puzzle, &real, &turned);
        }
        assert_true(look_alikes >= 8);
    }
}

TEST(a_puzzle_that_is_really_wrong_is_taken_apart_last_and_not_in_bold)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real;
    assert_true(state_parse(puzzle, "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", &real,
                            &(Error){0}));
    Stage *stage = open_enter(PUZZLE_3X3);
    type_in(stage, puzzle, &real);
    assert_shows(stage, "Check 1 of 12");
    assert_true(has_bold(stage, "marked"));
    answer_truthfully(stage, puzzle, &real);
    assert_shows(stage, "take out");
    assert_false(has_bold(stage, "take out"));
    stage_click(stage, "I have done that");
    assert_shows(stage, "Every face is one colour");
    stage_free(stage);
}

TEST(a_big_cube_is_diagnosed_and_planned_in_the_background)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_7X7);
    Random random = random_seeded(3);
    State real = test_random_state(puzzle, &random);
    Stage *stage = open_enter(PUZZLE_7X7);
    type_in(stage, puzzle, &real);
    stage_hold_jobs(stage);
    stage_press(stage,
                kept(stage, puzzle).painted.stickers.stickers[kept(stage, puzzle).painted.cursor] ==
                        WHITE
                    ? "r"
                    : "w");
    assert_shows(stage, "Looking for the slip");
    stage_press(stage, "Enter n Backspace Enter");
    assert_shows(stage, "Working out the moves");
    stage_press(stage, "Right Esc");
    stage_finish_held_jobs(stage);
    assert_shows(stage, "That is a real");
    stage_press(stage, "Enter");
    stage_cancel_jobs(stage);
    stage_release_jobs(stage);
    stage_press(stage, "l Right Right");
    assert_shows(stage, "Move 3 of");

    stage_quit(stage);
    stage_hold_jobs(stage);
    stage_open(stage, &enter_screen, PUZZLE_7X7, NULL);
    stage_press(stage, "Esc Left");
    stage_release_jobs(stage);
    stage_open(stage, &enter_screen, PUZZLE_7X7, NULL);
    assert_shows(stage, "Move 3 of");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_puzzle_held_any_way_is_entered_and_walked_to_the_end),
        cmocka_unit_test(a_sticker_that_is_skipped_or_typed_twice_is_found_and_mended),
        cmocka_unit_test(the_walk_shows_the_hidden_sides_and_tells_the_hold_after_a_rotation),
        cmocka_unit_test(the_walk_goes_by_moves_and_sequences_both_ways_and_outlives_a_quit),
        cmocka_unit_test(a_slip_is_explained_and_fixed_and_the_fix_can_be_undone),
        cmocka_unit_test(the_mouse_alone_paints_and_corrects),
        cmocka_unit_test(nothing_typed_is_lost),
        cmocka_unit_test(a_full_disk_is_reported_and_painting_goes_on),
        cmocka_unit_test(kept_files_open_as_far_as_they_are_whole),
        cmocka_unit_test(every_size_of_window_draws),
        cmocka_unit_test(no_typo_leads_to_taking_a_good_puzzle_apart),
        cmocka_unit_test(a_puzzle_that_is_really_wrong_is_taken_apart_last_and_not_in_bold),
        cmocka_unit_test(a_big_cube_is_diagnosed_and_planned_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
