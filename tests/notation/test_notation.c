#include "notation/position.h"
#include "support/test.h"

static void assert_same_effect(const Puzzle *puzzle, const char *typed, const char *meant)
{
    State expanded = test_state(puzzle, typed), expected = test_state(puzzle, meant);
    State permuted = state_solved(puzzle);
    Permutation permutation;
    Error error;
    assert_true(permutation_parse(puzzle, typed, &permutation, &error));
    state_permute(puzzle, &permuted, &permutation);
    if (!state_equal(&expanded, &expected) || !state_equal(&permuted, &expected))
        fail_msg("%s is not %s", typed, meant);
}

static Error mistake_in(const char *puzzle, const char *typed)
{
    Alg alg = {0};
    Error error;
    if (alg_parse(test_puzzle_named(puzzle), typed, &alg, &error))
        fail_msg("%.60s was accepted", typed);
    assert_int_equal(alg.count, 0);
    return error;
}

TEST(moves_are_read_as_people_type_them)
{
    static const char *const more[][2] = {
        {"R2U2R'", "R2 U2 R'"},
        {"R, U, R', U'", "R U R' U'"},
        {"\xEF\xBB\xBFR\r\n\tU // R\r\nF", "R U F"},
        {"[U: R, D]", "U R D R' D' U'"},
        {"[R, U]'", "U R U' R'"},
        {"[R U: F]2", "R U F2 U' R'"},
        {"((R U)2 F)'", "F' U' R' U' R'"},
        {"(R U) × 2", "R U R U"},
        {"(R U) x2", "R U x x"},
        {"R4 U0 (F)0 ()9", ""},
        {"(R U R' U') x3", "(R U R' U')3"},
        {"[R, U]X3 F", "[R, U]3 F"},
        {"(R U) x12", "(R U)12"},
        {"R U x3", "R U x'"},
        {"R1 U3 (2f)", "R U'"},
        {"R U2 (2f*) // optimal\nF (1q)", "R U2 F"},
        {"(2f) R", "Fw R"},
        {"R/*0*/ U'/*152*/", "R U'"},
        {"R /* F\n// B */ U", "R U"},
    };
    for (Vectors vectors = vectors_open("notation.tsv"); vectors_next(&vectors);)
        assert_same_effect(test_puzzle_named(vectors.fields[0]), vectors.fields[1],
                           vectors.fields[2]);
    for (size_t i = 0; i < COUNT_OF(more); i++)
        assert_same_effect(test_puzzle(PUZZLE_3X3), more[i][0], more[i][1]);
}

TEST(a_mistake_has_its_cause_and_place)
{
    static const struct {
        const char *cause;
        size_t offset;
    } expected[] = {{"Q is no move", 4},    {"not closed", 0},
                    {"comma or colon", 0},  {"a 3x3 has three layers", 0},
                    {"no middle slice", 0}, {"the pyraminx turns U, L, R and B", 0}};
    for (Vectors vectors = vectors_open("bad-notation.tsv"); vectors_next(&vectors);) {
        Error error = mistake_in(vectors.fields[0], vectors.fields[1]);
        assert_contains(error.message, expected[vectors.rows - 1].cause);
        assert_int_equal(error.offset, expected[vectors.rows - 1].offset);
        assert_true(error.length > 0);
    }
}

TEST(doubtful_text_is_refused_rather_than_guessed)
{
    assert_contains(mistake_in("5x5", "y3Rw").message, "put a space");
    assert_contains(mistake_in("5x5", "U2-3Rw").message, "put a space");
    assert_contains(mistake_in("3x3", "(R U)x2").message, "a repeat or a rotation");
    assert_contains(mistake_in("3x3", "R U, F").message, "square brackets");
    assert_contains(mistake_in("2x2", "UFUFRRRRFDFDDBDBLLLLUBUB").message, "is a state");
    assert_contains(mistake_in("2x2", "UFUF RRRR FDFD DBDB LLLL UBUB").message, "--state");
    assert_contains(mistake_in("3x3", "R''").message, "a prime comes once");
    assert_contains(mistake_in("3x3", "R U)").message, "closes no bracket");
    assert_contains(mistake_in("3x3", "0R").message, "count from 1");
    assert_contains(mistake_in("3x3", "R \xFF").message, "not UTF-8");
}

static char *repeated(const char *start, size_t count, const char *middle, const char *end)
{
    Text text = {0};
    for (size_t i = 0; i < count; i++)
        text_add(&text, start);
    text_add(&text, middle);
    for (size_t i = 0; i < count; i++)
        text_add(&text, end);
    return text.bytes;
}

TEST(the_limits_hold_exactly)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    char *deep = repeated("(", 64, "R", ")"), *deeper = repeated("(", 65, "R", ")");
    char *full = repeated(" ", 999999, "R", ""), *over = repeated(" ", 1000000, "R", "");
    char *doubling = repeated("[", 40, "R", ",U]");
    assert_same_effect(cube, deep, "R");
    assert_same_effect(cube, full, "R");
    assert_same_effect(cube, "(R)1000000", "");
    assert_contains(mistake_in("3x3", deeper).message, "64");
    assert_contains(mistake_in("3x3", over).message, "1 MB");
    assert_contains(mistake_in("3x3", "(R)1000001").message, "1,000,000");
    assert_contains(mistake_in("3x3", doubling).message, "1,000,000");
    Permutation permutation, identity = permutation_identity(cube);
    Error error;
    assert_true(
        permutation_parse(cube, "(((R U)105000000)999999999)999999999", &permutation, &error));
    for (int piece = 0; piece < cube->piece_count; piece++)
        assert_int_equal(permutation.landing[cube->pieces[piece].places[0]],
                         identity.landing[cube->pieces[piece].places[0]]);
    free(deep);
    free(deeper);
    free(full);
    free(over);
    free(doubling);
}

TEST(every_move_reads_back_from_its_name)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Alg all = every_move(puzzle);
        for (const Move *move = all.moves; move < all.moves + all.count; move++)
            assert_true(
                move_equal(puzzle, test_move(puzzle, move_name(puzzle, *move).text), *move));
        alg_free(&all);
    }
}

static void assert_printed(PuzzleKind kind, const char *typed, const char *printed)
{
    Alg alg = alg_of(test_puzzle(kind), typed), merged = {0};
    for (size_t i = 0; i < alg.count; i++)
        alg_add_merged(test_puzzle(kind), &merged, alg.moves[i]);
    assert_string_equal(moves_text(test_puzzle(kind), &merged), printed);
    alg_free(&alg);
    alg_free(&merged);
}

TEST(moves_are_printed_in_the_usual_way)
{
    assert_printed(PUZZLE_5X5, "R L' U2' r 3f 2B M X", "R L' U2 Rw 3Fw 2B M x");
    assert_printed(PUZZLE_PYRAMINX, "U L2 r b' Uv", "U L' r b' Uv");
    assert_printed(PUZZLE_3X3, "R L R' U U F F'", "L U2");
}

TEST(states_are_read_in_either_letters_with_any_spacing)
{
    const Puzzle *cube = test_puzzle(PUZZLE_2X2);
    State state, expected = test_state(cube, "R");
    PuzzleKind kind;
    Error error;
    assert_true(state_parse(cube, "UFUF RRRR\r\nFDFD DBDB LLLL UBUB\n", &state, &error));
    assert_true(state_equal(&state, &expected));
    assert_true(state_parse(cube, "wgwg rrrr gygy ybyb oooo wbwb", &state, &error));
    assert_true(state_equal(&state, &expected));
    assert_false(state_parse(cube, "UFUF RRRR FDQD DBDB LLLL UBUB", &state, &error));
    assert_int_equal(error.offset, 12);
    assert_true(position_is_state(" RURURURURURURURURURU\r"));
    assert_false(position_is_state("RURURURURURURURURUR"));
    assert_false(position_is_state("RURURURURURURURURURU R"));
    kind = puzzle_with_stickers(state_letter_count("RURURURURURURURURURU"));
    assert_false(state_parse(test_puzzle(kind), "RURURURURURURURURURU", &state, &error));
    assert_contains(error.message, "20 stickers, where 24 are needed");
}

TEST(an_open_comment_is_refused)
{
    assert_contains(mistake_in("3x3", "R /* U").message, "comment opened here is not closed");
}

TEST(twizzle_gets_its_own_names_for_the_inner_layers_of_a_pyraminx)
{
    static const char *const cases[][2] = {{"2U", "2u"},     {"2R'", "2r'"},     {"3U", "Uv U'"},
                                           {"3L'", "Lv' L"}, {"2-3Uw", "Uv u'"}, {"b'", "b'"},
                                           {"Rv", "Rv"}};
    const Puzzle *puzzle = test_puzzle(PUZZLE_PYRAMINX);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {

        Text text = {0};
        move_format_for_twizzle(puzzle, test_move(puzzle, cases[i][0]), &text);
        assert_string_equal(text_string(&text), cases[i][1]);
        assert_same_effect(puzzle, cases[i][1], cases[i][0]);
        text_free(&text);
    }
}

/* The parser has a short cut for the plainest moves, which it never takes before a full stop. */
TEST(a_space_after_a_move_changes_nothing)
{
    static const char *const amounts[] = {"", "'", "2"};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int i = 0; i < 26 * (int)COUNT_OF(amounts); i++) {
            char spaced[16], dotted[16];
            int letter = 'A' + i % 26;
            snprintf(spaced, sizeof spaced, "%c2 %c%s ", letter, letter, amounts[i / 26]);
            snprintf(dotted, sizeof dotted, "%c2.%c%s.", letter, letter, amounts[i / 26]);
            Alg quick = {0}, usual = {0};
            Error error;
            assert_int_equal(alg_parse(test_puzzle(kind), spaced, &quick, &error),
                             alg_parse(test_puzzle(kind), dotted, &usual, &error));
            assert_int_equal(quick.count, usual.count);
            if (quick.count)
                assert_memory_equal(quick.moves, usual.moves, quick.count * sizeof(Move));
            alg_free(&quick);
            alg_free(&usual);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(a_mistake_has_its_cause_and_place),
        cmocka_unit_test(doubtful_text_is_refused_rather_than_guessed),
        cmocka_unit_test(the_limits_hold_exactly),
        cmocka_unit_test(every_move_reads_back_from_its_name),
        cmocka_unit_test(moves_are_printed_in_the_usual_way),
        cmocka_unit_test(states_are_read_in_either_letters_with_any_spacing),
        cmocka_unit_test(a_space_after_a_move_changes_nothing),
        cmocka_unit_test(an_open_comment_is_refused),
        cmocka_unit_test(twizzle_gets_its_own_names_for_the_inner_layers_of_a_pyraminx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
