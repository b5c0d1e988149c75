#include "model/cycles.h"
#include "notation/position.h"
#include "puzzles/cube/geometry.h"
#include "support/test.h"

TEST(states_agree_with_another_program)
{
    for (Vectors vectors = vectors_open("states.tsv"); vectors_next(&vectors);) {
        const Puzzle *puzzle = test_puzzle_named(vectors.fields[0]);
        State state = test_state(puzzle, vectors.fields[1]);
        Text text = {0};
        state_format(puzzle, &state, &text);
        assert_string_equal(text_string(&text), vectors.fields[2]);
        text_free(&text);
    }
}

TEST(orders_agree_with_another_program)
{
    static const char *const files[] = {"orders.tsv", "megaminx-orders.tsv", "fto-orders.tsv"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        for (Vectors rows = vectors_open(files[i]); vectors_next(&rows);) {
            const Puzzle *puzzle = test_puzzle_named(rows.fields[0]);
            Permutation permutation;
            assert_true(permutation_parse(puzzle, rows.fields[1], &permutation, &(Error){0}));
            assert_int_equal(cycles_of(puzzle, &permutation).order,
                             strtol(rows.fields[2], NULL, 10));
        }
}

TEST(r_carries_the_front_to_the_top)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    assert_int_equal(test_state(cube, "R").stickers[puzzle_place(cube, FACE_U, 1, 2)], FACE_F);
}

TEST(the_pyraminx_turns_clockwise_about_each_corner)
{
    static const char *const cases[][2] = {
        {"U", "RRRRFFFFFFFFFLLLLLLLLLRRRRRDDDDDDDDD"},
        {"u", "RFFFFFFFFFLLLLLLLLLRRRRRRRRDDDDDDDDD"},
        {"R", "FFFDFFDDDLLLLLLLLLRFRRFFFRRDRDDRRRDD"},
        {"l", "FFFFLFFFFLLLLLLLLDRRRRRRRRRDDDDDDDDF"},
        {"b", "FFFFFFFFFLLLLRLLLLRRRRRRRRDLDDDDDDDD"},
    };
    const Puzzle *pyramid = test_puzzle(PUZZLE_PYRAMINX);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        State state = test_state(pyramid, cases[i][0]);
        Text text = {0};
        state_format(pyramid, &state, &text);
        assert_string_equal(text_string(&text), cases[i][1]);
        text_free(&text);
    }
}

TEST(pieces_are_those_of_the_real_puzzles)
{
    /* Corners, edges, wings, centres, tips. */
    static const int expected[PUZZLE_KINDS][5] = {
        {8, 0, 0, 0, 0},    {8, 12, 0, 6, 0},    {8, 0, 24, 24, 0}, {8, 12, 24, 54, 0},
        {8, 0, 48, 96, 0},  {8, 12, 48, 150, 0}, {0, 6, 0, 4, 4},   {8, 0, 0, 6, 0},
        {20, 30, 0, 12, 0}, {6, 12, 0, 24, 0}};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        int counts[5] = {0};
        for (int piece = 0; piece < puzzle->piece_count; piece++)
            counts[puzzle->pieces[piece].kind]++;
        assert_memory_equal(counts, expected[kind], sizeof counts);
        assert_int_equal(puzzle->holding_count, kind == PUZZLE_PYRAMINX   ? 12
                                                : kind == PUZZLE_MEGAMINX ? 60
                                                                          : 24);
        assert_int_equal(puzzle->place_count, puzzle_type(kind)->sticker_count);
    }
}

TEST(a_move_as_held_has_the_same_effect)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int holding = 0; holding < puzzle->holding_count; holding++) {
            Move move = {(uint8_t)random_below(&random, puzzle->axis_count), 0, 0, 1};
            State start = test_random_state(puzzle, &random), turned = start, held = start;
            state_turn(puzzle, &turned, move);
            state_hold(puzzle, &held, holding);
            state_turn(puzzle, &held, move_as_held(puzzle, holding, move));
            assert_int_equal(state_holding_between(puzzle, &turned, &held), holding);
            state_hold(puzzle, &held, holding_inverse(puzzle, holding));
            assert_true(state_equal(&held, &turned));
        }
    }
}

TEST(solved_is_one_colour_a_face_however_held)
{
    const Puzzle *cube = test_puzzle(PUZZLE_4X4);
    State rotated = test_state(cube, "x y"), turned = test_state(cube, "2R");
    assert_true(state_is_solved(cube, &rotated));
    assert_false(state_is_solved(cube, &turned));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(states_agree_with_another_program),
        cmocka_unit_test(orders_agree_with_another_program),
        cmocka_unit_test(r_carries_the_front_to_the_top),
        cmocka_unit_test(the_pyraminx_turns_clockwise_about_each_corner),
        cmocka_unit_test(pieces_are_those_of_the_real_puzzles),
        cmocka_unit_test(a_move_as_held_has_the_same_effect),
        cmocka_unit_test(solved_is_one_colour_a_face_however_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
