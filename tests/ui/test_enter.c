#include "modes/enter/saved_painting.h"
#include "notation/position.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/fto/geometry.h"
#include "puzzles/pyraminx/geometry.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "teach/methods.h"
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
            test_apply(puzzle, is_cube ? cube_turns[turn] : pyramid_turns[turn], &state);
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
    int certain = 0;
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
            certain += is_certain;
            stage_free(stage);
        }
    }
    assert_true(certain > 0);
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
            for (stage->height = 1; stage->height < 60; stage->height += 11) {
                assert_false(stage_shows(stage, "Solved"));
                if (stage->width >= 50 && stage->height >= 24)
                    assert_shows(stage, "to go");
            }
        stage->width = 50;
        stage->height = 30;
        assert_false(stage_shows(stage, "larger"));
        stage_free(stage);
    }
}

static bool is_bold(Stage *stage, const char *word)
{
    int x, y;
    stage_find(stage, word, &x, &y);
    return canvas_cell(&stage->canvas, x, y).pen.effects & TEXT_BOLD;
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
    assert_true(is_bold(stage, "marked"));
    answer_truthfully(stage, puzzle, &real);
    assert_shows(stage, "take out");
    assert_false(is_bold(stage, "take out"));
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

TEST(the_fto_is_entered_as_told_and_solved_without_a_guide)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_FTO);
    Random random = random_seeded(4);
    State real = test_random_state(puzzle, &random), in_hand = real;
    int front = puzzle_face_toward(puzzle, FORWARD);
    Stage *stage = open_enter(PUZZLE_FTO);
    for (int face = 0; face < puzzle->face_count; face++) {
        for (int i = 0; i < puzzle_face_size(puzzle); i++) {
            int sticker = in_hand.stickers[puzzle_place(puzzle, front, 0, 0) + i];
            stage_type(stage, (char[]){colour_letter(puzzle->faces[sticker].colour), 0});
        }
        /* T brings the right face to the front. Tipping it over keeps the left on the left. */
        state_turn(puzzle, &in_hand, move_rotation(puzzle, FTO_AXIS_T, 1));
        for (int holding = 0; face == 3 && holding < puzzle->holding_count; holding++) {
            const uint8_t *landing = puzzle->holdings[holding].face_landing;
            if (landing[FTO_B] == FTO_F && landing[FTO_BR] == FTO_R)
                state_hold(puzzle, &in_hand, holding);
        }
    }
    SavedPainting saved = kept(stage, puzzle);
    assert_true(state_equal(&saved.painted.stickers, &real));
    assert_false(stage_shows(stage, "teach me"));
    stage_press(stage, "Enter Space Space Space Space Space Space Space Space");
    assert_shows(stage, "Solved");
    stage_free(stage);
}

static const char SCRAMBLE[] = "F2 D' L B2 U R' F D2 L' U2 B R2 D F' L2 U' R B' D2 F";

static Stage *open_painted(const Puzzle *puzzle, const State *state)
{
    Stage *stage = open_enter(puzzle->kind);
    type_in(stage, puzzle, state);
    return stage;
}

/* Makes the move in brackets, or its inverse, on the puzzle in hand, and goes on. */
static void follow_move(Stage *stage, const Puzzle *puzzle, State *real, bool wrong_way)
{
    char name[16];
    const char *bracket = stage_text(stage);
    do
        bracket = strchr(bracket + 1, '[');
    while (bracket &&
           (sscanf(bracket, "[%15[A-Za-z0-9']", name) != 1 || !strncmp(bracket, "[Solve", 6)));
    assert_non_null(bracket);
    Alg move = alg_of(puzzle, name);
    state_turn(puzzle, real,
               wrong_way
                   ? move_with_amount(puzzle, move.moves[0], move.moves[0].amount == 1 ? -1 : 1)
                   : move.moves[0]);
    alg_free(&move);
    stage_press(stage, "Right");
}

static int follow_to_the_end(Stage *stage, const Puzzle *puzzle, State *real)
{
    int moves = 0;
    for (; !stage_shows(stage, "Well done"); moves++)
        follow_move(stage, puzzle, real, false);
    return moves;
}

/* Reads each question from its words, and clicks the answer. */
static void answer_questions(Stage *stage, const Puzzle *puzzle, const State *real)
{
    while (stage_shows(stage, "What colour")) {
        char face_name[16];
        int column = 0, row = 0, face = 0;
        const char *text = stage_text(stage);
        assert_int_equal(sscanf(strstr(text, "The "), "The %15s", face_name), 1);
        column = (int)strtol(strstr(text, "Sticker ") + 8, NULL, 10);
        row = (int)strtol(strstr(text, "in row ") + 7, NULL, 10);
        while (strcmp(puzzle->faces[face].name, face_name) != 0)
            face++;
        stage_click(stage, colour_name_at(puzzle, real, face, row - 1, column - 1));
    }
}

TEST(solve_it_takes_twenty_moves_at_most_and_outlives_a_quit)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real = test_state(puzzle, SCRAMBLE);
    Stage *stage = open_painted(puzzle, &real);
    assert_shows(stage, "teach me");
    stage_click(stage, "solve it");
    follow_move(stage, puzzle, &real, false);
    stage_open(stage, &enter_screen, PUZZLE_3X3, NULL);
    assert_shows(stage, "A short solution");
    stage_press(stage, "Esc Enter");
    assert_shows(stage, "Move 2 of");
    assert_in_range(follow_to_the_end(stage, puzzle, &real), 1, 19);
    assert_true(state_is_solved(puzzle, &real));
    stage_free(stage);
}

TEST(a_new_method_goes_on_from_where_the_real_puzzle_is)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real = test_state(puzzle, SCRAMBLE);
    Stage *stage = open_painted(puzzle, &real);
    stage_click(stage, "teach me");
    for (int i = 0; i < 5; i++)
        follow_move(stage, puzzle, &real, false);
    assert_shows(stage, "Step 1 of 7");
    stage_press(stage, "Esc");
    app_set(stage->app, SETTING_METHOD, method_number(puzzle_method(puzzle, "cfop")));
    stage_click(stage, "go on solving");
    assert_shows(stage, "Step 1 of 4");
    follow_to_the_end(stage, puzzle, &real);
    assert_true(state_is_solved(puzzle, &real));
    stage_free(stage);
}

TEST(the_way_of_solving_can_be_changed_on_the_way)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State real = test_state(puzzle, SCRAMBLE);
    Stage *stage = open_painted(puzzle, &real);
    stage_press(stage, "f");
    follow_move(stage, puzzle, &real, false);
    stage_press(stage, "f");
    assert_shows(stage, "Step 1 of");
    for (int i = 0; i < 5; i++)
        follow_move(stage, puzzle, &real, false);
    stage_press(stage, "f");
    assert_in_range(follow_to_the_end(stage, puzzle, &real), 1, 20);
    assert_true(state_is_solved(puzzle, &real));
    stage_free(stage);
}

TEST(a_slip_some_moves_back_is_found_and_the_real_cube_is_solved)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    for (int way = 0; way < 4; way++) {
        State real = test_state(puzzle, SCRAMBLE);
        Stage *stage = open_painted(puzzle, &real);
        stage->width = way < 2 ? 80 : 50;
        stage->height = way < 2 ? 24 : 30;
        stage_click(stage, way % 2 ? "solve it" : "teach me");
        for (int i = 0; i < 14; i++)
            follow_move(stage, puzzle, &real, i == 9);
        stage_click(stage, "mine does not match");
        answer_questions(stage, puzzle, &real);
        assert_shows(stage, "Does yours look like this?");
        stage_click(stage, "yes, go on");
        follow_to_the_end(stage, puzzle, &real);
        assert_true(state_is_solved(puzzle, &real));
        stage_free(stage);
    }
}

TEST(where_no_slip_fits_it_is_painted_again_and_nothing_is_lost)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State start = test_state(puzzle, SCRAMBLE),
          other = test_state(puzzle, "R U2 F' L D B2 R' U F2");
    Stage *stage = open_painted(puzzle, &start);
    stage_press(stage, "f Right Right Right m");
    for (answer_questions(stage, puzzle, &other); stage_shows(stage, "Does yours");
         answer_questions(stage, puzzle, &other))
        stage_press(stage, "n");
    assert_shows(stage, "No single slip");
    stage_press(stage, "Enter");
    State painted = kept(stage, puzzle).painted.stickers;
    int answers = 0;
    for (int place = 0; place < puzzle->place_count; place++)
        answers += painted.stickers[place] == other.stickers[place];
    assert_in_range(answers, 2, 12);
    assert_shows(stage, "Face 1 of 6");
    stage_press(stage, "Backspace Enter");
    assert_shows(stage, "Move 4 of");
    stage_free(stage);
}

TEST(no_key_waits_for_a_question_or_a_solution)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State start = test_state(puzzle, SCRAMBLE);
    Stage *stage = open_painted(puzzle, &start);
    stage_hold_jobs(stage);
    stage_press(stage, "f");
    assert_shows(stage, "Working out the moves");
    stage_finish_held_jobs(stage);
    stage_press(stage, "Right m g w");
    assert_shows(stage, "One moment");
    stage_press(stage, "Esc");
    stage_release_jobs(stage);
    assert_shows(stage, "Move 2 of");
    stage_press(stage, "m w");
    assert_false(stage_shows(stage, "question 1"));
    stage_press(stage, "Backspace");
    assert_shows(stage, "question 1");
    stage_free(stage);
}

TEST(the_help_lists_the_keys_of_what_is_shown)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State start = test_state(puzzle, SCRAMBLE);
    Stage *stage = open_painted(puzzle, &start);
    stage_press(stage, "?");
    assert_shows(stage, "Paint white");
    assert_false(stage_shows(stage, "Paint pink") || stage_shows(stage, "Next move"));
    stage_press(stage, "Esc Enter ?");
    assert_shows(stage, "Back a move");
    assert_shows(stage, "Mine does not match");
    assert_false(stage_shows(stage, "Paint") || stage_shows(stage, "Next face"));
    stage_free(stage);
}

TEST(a_walk_that_was_mended_goes_on_with_the_same_moves_after_a_quit)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    for (int more = 2; more < 8; more++) {
        int left[2];
        for (int quits = 0; quits < 2; quits++) {
            State real = test_state(puzzle, SCRAMBLE);
            Stage *stage = open_painted(puzzle, &real);
            stage_click(stage, "teach me");
            for (int i = 0; i < 100; i++)
                follow_move(stage, puzzle, &real, i == 98);
            stage_press(stage, "m");
            answer_questions(stage, puzzle, &real);
            stage_click(stage, "yes, go on");
            assert_shows(stage, "The way back");
            for (int i = 0; i < more; i++)
                follow_move(stage, puzzle, &real, false);
            if (quits)
                stage_open(stage, &enter_screen, PUZZLE_3X3, NULL);
            left[quits] = follow_to_the_end(stage, puzzle, &real);
            assert_true(state_is_solved(puzzle, &real));
            stage_free(stage);
        }
        assert_int_equal(left[1], left[0]);
    }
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
        cmocka_unit_test(the_fto_is_entered_as_told_and_solved_without_a_guide),
        cmocka_unit_test(solve_it_takes_twenty_moves_at_most_and_outlives_a_quit),
        cmocka_unit_test(a_new_method_goes_on_from_where_the_real_puzzle_is),
        cmocka_unit_test(the_way_of_solving_can_be_changed_on_the_way),
        cmocka_unit_test(a_slip_some_moves_back_is_found_and_the_real_cube_is_solved),
        cmocka_unit_test(where_no_slip_fits_it_is_painted_again_and_nothing_is_lost),
        cmocka_unit_test(no_key_waits_for_a_question_or_a_solution),
        cmocka_unit_test(the_help_lists_the_keys_of_what_is_shown),
        cmocka_unit_test(a_walk_that_was_mended_goes_on_with_the_same_moves_after_a_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
