#include "puzzles/cube/geometry.h"
#include "search/pruning_table.h"
#include "support/test.h"

enum { CORNERS = 8, MOST_MOVES = 18, MOST_DISTANCES = 16 };

/* Every turn of the first `layers` layers of each axis of a 2x2. */
static int list_moves(int layers, Move *moves)
{
    int count = 0;
    for (uint8_t axis = 0; axis < 3; axis++)
        for (int layer = 0; layer < layers; layer++)
            for (int8_t amount = 1; amount < 4; amount++)
                moves[count++] = (Move){axis, (uint8_t)layer, (uint8_t)layer, amount};
    return count;
}

TEST(every_coordinate_gets_what_was_set)
{
    CubieSet edges = cubie_set(test_puzzle(PUZZLE_3X3), PIECE_EDGE);
    const struct {
        Coordinate coordinate;
        uint32_t size;
    } cases[] = {
        {coordinate_twists(2, 0x0f0, 0x800), 16}, {coordinate_choice(0xfff, 0x294), 495},
        {coordinate_order(0x3d4), 720},           {coordinate_even_order(0x3d4), 360},
        {coordinate_choice(0xf7f, 0x111), 165},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(cases[i].coordinate.size, cases[i].size);
        for (uint32_t value = 0; value < cases[i].size; value++) {
            Cubies cubies = cubies_solved(&edges);
            coordinate_set(&cases[i].coordinate, &cubies, value);
            assert_int_equal(coordinate_get(&cases[i].coordinate, &cubies), value);
        }
    }
}

TEST(cubies_follow_stickers_and_mirrors)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State before = test_state(puzzle, "R U2 F' L D");
    State after = test_state(puzzle, "R U2 F' L D F");
    State undone = test_state(puzzle, "D' L' F U2 R'");
    State mirrored = test_state(puzzle, "L' U2 F R' D'");
    for (PieceKind kind = PIECE_CORNER; kind <= PIECE_EDGE; kind++) {
        CubieSet set = cubie_set(puzzle, kind);
        Cubies cubies = cubies_of_state(&set, &before);
        Cubies turn = cubies_of_move(&set, (Move){AXIS_F, 0, 0, 1});
        Symmetry mirror = symmetry_of(&set, 0, true);
        Cubies actual[] = {cubies_then(&cubies, &turn), cubies_inverse(&cubies),
                           cubies_seen_through(&cubies, &mirror)};
        Cubies expected[] = {cubies_of_state(&set, &after), cubies_of_state(&set, &undone),
                             cubies_of_state(&set, &mirrored)};
        assert_memory_equal(actual, expected, sizeof actual);
    }
}

TEST(the_2x2_has_its_known_distances)
{
    CubieSet set = cubie_set(test_puzzle(PUZZLE_2X2), PIECE_CORNER);
    Move moves[MOST_MOVES];
    int count = list_moves(1, moves);
    uint32_t moving = 0;
    for (int move = 0; move < count; move++)
        moving |= cubie_set_mask(&set, moves[move]);
    Coordinate order = coordinate_order(moving);
    Coordinate twists = coordinate_twists(3, moving & (moving - 1), moving & -moving);
    MoveTable rows = table_of_moves(&set, &twists, moves, count);
    MoveTable columns = table_of_moves(&set, &order, moves, count);
    uint8_t *distances =
        distances_create(&(PruningSpace){&rows, &columns, NULL, &(PruningEntry){0, 0}, 1});

    int found[MOST_DISTANCES] = {0};
    for (size_t i = 0; i < (size_t)rows.size * columns.size; i++)
        found[distances[i] % MOST_DISTANCES]++;
    const int known[MOST_DISTANCES] = {1,     9,      54,     321,     1847,   9992,
                                       50136, 227536, 870072, 1887748, 623800, 2644};
    assert_memory_equal(found, known, sizeof known);
    free(distances);
    table_free(&rows);
    table_free(&columns);
}

TEST(classes_give_the_known_distances_of_corners)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_2X2);
    CubieSet set = cubie_set(puzzle, PIECE_CORNER);
    Move moves[MOST_MOVES];
    int count = list_moves(2, moves);
    Symmetry symmetries[2 * MAX_HOLDINGS];
    int symmetry_count = 0;
    for (int i = 0; i < 2 * puzzle->holding_count; i++)
        if (puzzle->holdings[i / 2].face_landing[FACE_U] % 3 == FACE_U)
            symmetries[symmetry_count++] = symmetry_of(&set, i / 2, i % 2);
    Coordinate twists = coordinate_twists(3, first_slots(CORNERS - 1), 1U << (CORNERS - 1));
    Coordinate order = coordinate_order(first_slots(CORNERS));
    SymmetryClasses classes =
        classes_create(&set, &order, moves, count, symmetries, symmetry_count);
    assert_int_equal(classes.moves.size, 2768);

    MoveTable columns = table_of_moves(&set, &twists, moves, count);
    MoveTable seen = table_of_symmetries(&set, &twists, symmetries, symmetry_count);
    uint8_t *distances = distances_create(
        &(PruningSpace){&classes.moves, &columns, &seen, &(PruningEntry){0, 0}, 1});
    /* The positions of a cube's corners that lie at each distance, from Korf's table. */
    const int known[MOST_DISTANCES] = {1,       18,      243,      2874,     28000,    205416,
                                       1168516, 5402628, 20776176, 45391616, 15139616, 64736};
    int found[MOST_DISTANCES] = {0};
    for (uint32_t value = 0; value < order.size; value++) {
        const uint8_t *row =
            distances + classes.reduced[value] / classes.symmetry_count * columns.size;
        for (uint32_t column = 0; column < columns.size; column++)
            found[row[column] % MOST_DISTANCES]++;
    }
    assert_memory_equal(found, known, sizeof known);
    free(distances);
    classes_free(&classes);
    table_free(&columns);
    table_free(&seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_coordinate_gets_what_was_set),
        cmocka_unit_test(cubies_follow_stickers_and_mirrors),
        cmocka_unit_test(the_2x2_has_its_known_distances),
        cmocka_unit_test(classes_give_the_known_distances_of_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
