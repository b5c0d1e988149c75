#include "support/test.h"

#include "model/remedy.h"
#include "notation/position.h"
#include "puzzles/cube/geometry.h"

enum { TRIALS = 12 };

static const char *remedy_words(const Puzzle *puzzle, const State *state, Remedy *remedy)
{
    static char words[512];
    Text text = {0};
    assert_true(remedy_find(puzzle, state, remedy));
    remedy_describe(puzzle, state, remedy, &text);
    snprintf(words, sizeof words, "%s", text_string(&text));
    text_free(&text);
    return words;
}

static const char *words_for_3x3(const char *facelets)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state;
    Remedy remedy;
    assert_true(state_parse(puzzle, facelets, &state, &(Error){0}));
    const char *words = remedy_words(puzzle, &state, &remedy);
    assert_true(remedy.complete);
    assert_true(state_is_solved(puzzle, &remedy.fixed));
    return words;
}

TEST(a_possible_state_needs_none)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state = test_state(puzzle, "R U F' y");
    assert_false(remedy_find(puzzle, &state, &(Remedy){0}));
}

TEST(the_piece_to_mend_by_hand_is_the_one_that_looks_wrong)
{
    assert_contains(words_for_3x3("UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                    "corner at the top-front-right anticlockwise by hand");
    assert_contains(words_for_3x3("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                    "edge at the top-front by hand, and put it back flipped");
    assert_contains(words_for_3x3("UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                    "swap them by hand");
}

TEST(slips_are_named_by_row_and_face)
{
    assert_string_equal(words_for_3x3("RUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                        "Most likely sticker 1 in row 1 of the top face is white, not red.");
    assert_contains(words_for_3x3("UUUUUUUUUFRRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                    "right face was swapped with sticker 3 in row 1 of the front face");
}

/* A remedy without rivals must be the true one. Returns whether it is such a one. */
static bool is_certain(const Remedy *remedy, const State *real)
{
    assert_true(remedy->rivals > 0 || state_equal(&remedy->fixed, real));
    return remedy->rivals == 0;
}

TEST(a_mistyped_sticker_is_among_those_marked)
{
    Random random = random_seeded(1);
    int certain = 0;
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int trial = 0; trial < TRIALS; trial++) {
            State real = test_random_state(puzzle, &random);
            State typed = real;
            uint32_t place = random_below(&random, puzzle->place_count);
            uint32_t shift = 1 + random_below(&random, puzzle->face_count - 1);
            typed.stickers[place] = (uint8_t)((real.stickers[place] + shift) % puzzle->face_count);
            Remedy remedy;
            assert_true(remedy_find(puzzle, &typed, &remedy));
            assert_int_equal(remedy.kind, REMEDY_STICKER);
            assert_true(remedy.complete && remedy.marked[place]);
            certain += is_certain(&remedy, &real);
        }
    }
    assert_in_range(certain, TRIALS * PUZZLE_KINDS / 4, TRIALS * PUZZLE_KINDS);
}

/* The face as someone would type it who held it a quarter turn clockwise. */
static State with_face_turned(const Puzzle *puzzle, const State *state, int face)
{
    State turned = *state;
    int last = puzzle->layer_count - 1;
    for (int row = 0; row <= last; row++)
        for (int column = 0; column <= last; column++)
            turned.stickers[puzzle_place(puzzle, face, column, last - row)] =
                state->stickers[puzzle_place(puzzle, face, row, column)];
    return turned;
}

TEST(a_face_entered_turned_is_turned_back)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = PUZZLE_3X3; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int face = 0; face < puzzle->face_count; face++) {
            State real = test_random_state(puzzle, &random);
            State typed = with_face_turned(puzzle, &real, face);
            Remedy remedy;
            assert_contains(remedy_words(puzzle, &typed, &remedy), "entered turned clockwise");
            assert_true(state_equal(&remedy.fixed, &real));
        }
    }
}

TEST(two_slips_are_mended_one_after_the_other)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Random random = random_seeded(3);
    State real = test_random_state(puzzle, &random);
    State typed = with_face_turned(puzzle, &real, FACE_U);
    typed = with_face_turned(puzzle, &typed, FACE_D);
    Remedy remedy;
    assert_contains(remedy_words(puzzle, &typed, &remedy), "Something else is wrong too");
    typed = remedy.fixed;
    assert_true(remedy_find(puzzle, &typed, &remedy));
    assert_true(state_equal(&remedy.fixed, &real));
}

TEST(a_sticker_skipped_anywhere_in_a_face_is_put_back)
{
    Random random = random_seeded(5);
    int certain = 0;
    PlaceId order[MAX_PLACES];
    for (int place = 0; place < MAX_PLACES; place++)
        order[place] = (PlaceId)place;
    for (int trial = 0; trial < TRIALS * PUZZLE_KINDS; trial++) {
        const Puzzle *puzzle = test_puzzle((PuzzleKind)(trial % PUZZLE_KINDS));
        uint32_t size = (uint32_t)puzzle_face_size(puzzle);
        uint32_t first = size * random_below(&random, puzzle->face_count);
        uint32_t skipped = random_below(&random, size - 1);
        State real = test_random_state(puzzle, &random);
        State typed = real;
        memmove(&typed.stickers[first + skipped], &typed.stickers[first + skipped + 1],
                size - 1 - skipped);
        Remedy remedy;
        assert_true(remedy_find_shift(puzzle, &typed, order, &remedy));
        certain += is_certain(&remedy, &real);
    }
    assert_in_range(certain, TRIALS * PUZZLE_KINDS / 4, TRIALS * PUZZLE_KINDS);
}

TEST(a_jumble_of_colours_gets_no_false_hope)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state;
    assert_true(state_parse(puzzle, "UFUFUFUFUFUFUFUFUFRLRLRLRLRLRLRLRLRLDBDBDBDBDBDBDBDBDB",
                            &state, &(Error){0}));
    Remedy remedy;
    assert_false(remedy_find(puzzle, &state, &remedy) && remedy.kind < REMEDY_FACE_TURNED);
}

TEST(another_colour_scheme_is_recognised)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Random random = random_seeded(4);
    State state = test_random_state(puzzle, &random);
    for (int place = 0; place < puzzle->place_count; place++)
        if (state.stickers[place] == BLUE || state.stickers[place] == YELLOW)
            state.stickers[place] = (uint8_t)(BLUE + YELLOW - state.stickers[place]);
    Remedy remedy;
    assert_contains(remedy_words(puzzle, &state, &remedy), "another colour scheme");
    assert_true(remedy.complete);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_possible_state_needs_none),
        cmocka_unit_test(the_piece_to_mend_by_hand_is_the_one_that_looks_wrong),
        cmocka_unit_test(slips_are_named_by_row_and_face),
        cmocka_unit_test(a_mistyped_sticker_is_among_those_marked),
        cmocka_unit_test(a_face_entered_turned_is_turned_back),
        cmocka_unit_test(two_slips_are_mended_one_after_the_other),
        cmocka_unit_test(a_sticker_skipped_anywhere_in_a_face_is_put_back),
        cmocka_unit_test(a_jumble_of_colours_gets_no_false_hope),
        cmocka_unit_test(another_colour_scheme_is_recognised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
