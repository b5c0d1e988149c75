#include "base/number.h"
#include "puzzles/cube/three/keys.h"
#include "support/test.h"

#include <limits.h>

static const ThreeTables *const tables = &three_tables;

static int compare_cubes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Cube));
}

TEST(turns_reach_the_known_numbers_of_positions)
{
    static const size_t known[] = {18, 243, 3240, 43239, 574908};
    Cube *cubes = allocate(1, sizeof *cubes);
    cubes[0] = tables->solved;
    size_t count = 1;
    for (size_t depth = 0; depth < COUNT_OF(known); depth++) {
        size_t listed = count * (TURNS + 1);
        Cube *next = allocate(listed, sizeof *next);
        for (size_t i = 0; i < listed; i++) {
            size_t turn = i / count;
            Cube effect = turn < TURNS ? tables->turns[DIRECT][0][turn] : tables->solved;
            next[i] = cube_then(cubes[i % count], effect);
        }
        qsort(next, listed, sizeof *next, compare_cubes);
        size_t distinct = 1;
        for (size_t i = 1; i < listed; i++)
            if (!cube_equal(&next[i], &next[distinct - 1]))
                next[distinct++] = next[i];
        assert_int_equal(distinct - count, known[depth]);
        free(cubes);
        cubes = next;
        count = distinct;
    }
    free(cubes);
}

TEST(coordinates_are_read_off_a_cube)
{
    ThreePieces pieces = three_pieces(test_puzzle(PUZZLE_3X3));
    Coordinate twists = corner_twists();
    Coordinate order = corner_order();
    Cube cube;
    for (uint32_t value = 0; value < twists.size; value++) {
        cube_at(&cube, &pieces, &pieces.corners, &twists, value);
        assert_int_equal(cube_twists(&cube), value);
    }
    for (uint32_t value = 0; value < order.size; value++) {
        cube_at(&cube, &pieces, &pieces.corners, &order, value);
        assert_int_equal(cube_corner_order(tables, &cube), value);
    }
}

TEST(corners_are_one_turn_further_than_their_nearest_neighbour)
{
    ThreePieces pieces = three_pieces(test_puzzle(PUZZLE_3X3));
    Coordinate order = corner_order();
    assert_int_equal(tables->order_distances[0], 0);
    for (uint32_t value = 1; value < order.size; value++) {
        Cube cube;
        cube_at(&cube, &pieces, &pieces.corners, &order, value);
        int nearest = INT_MAX;
        for (uint32_t turns = DOMINO_TURNS; turns; turns &= turns - 1) {
            Cube next = cube_then(cube, tables->turns[DIRECT][0][__builtin_ctz(turns)]);
            nearest = min_int(nearest, tables->order_distances[cube_corner_order(tables, &next)]);
        }
        assert_int_equal(tables->order_distances[value], nearest + 1);
    }
}

static int random_turn(Random *random, FilterGoal phase)
{
    for (;;) {
        int turn = (int)random_below(random, TURNS);
        if (phase_turns(phase) >> turn & 1)
            return turn;
    }
}

static Cube after_random_turns(Random *random, Cube cube, FilterGoal phase, int turns)
{
    while (turns-- > 0)
        cube = cube_then(cube, tables->turns[DIRECT][0][random_turn(random, phase)]);
    return cube;
}

static uint32_t flags_of(Cube cube, FilterGoal phase, int depth)
{
    uint64_t hash = key_hash(cube_key(tables, phase, cube, cube_reduced(tables, phase, &cube)));
    const Filter *filters[] = {tables->domino, tables->finish, tables->whole};
    Filter filter = filters[phase][depth];
    return filter_flags(tables->words[filter_word(filter, hash)], hash);
}

TEST(no_filter_denies_a_cube_within_its_reach)
{
    Random random = random_seeded(1);
    for (int round = 0; round < 5000; round++) {
        Cube cube = tables->solved;
        for (int depth = 0; depth <= WHOLE_REACH; depth++)
            assert_true(flags_of(after_random_turns(&random, cube, WHOLE_SOLVE, depth), WHOLE_SOLVE,
                                 depth) &
                        WITHIN_REACH);
        for (int depth = 0; depth <= PHASE_2_DEPTH; depth++) {
            assert_true(flags_of(cube, PHASE_2, depth) & WITHIN_REACH);
            cube = after_random_turns(&random, cube, PHASE_2, 1);
        }
        for (int depth = 1; depth <= PHASE_1_DEPTH; depth++) {
            int turn = random_turn(&random, PHASE_1);
            cube = cube_then(cube, tables->turns[DIRECT][0][turn]);
            uint32_t symmetry = cube_reduced(tables, PHASE_1, &cube) % SYMMETRIES;
            uint32_t way_back =
                1U << (FIRST_TURN_FLAG + tables->turn_seen[symmetry][turn_inverse(turn)]);
            assert_true(flags_of(cube, PHASE_1, depth) & WITHIN_REACH);
            assert_true(depth > GUIDED_REACH || (flags_of(cube, PHASE_1, depth) & way_back));
        }
    }
}

/* Of all cubes, 6.2% are within 8 turns of a domino; of dominoes, 0.14% are within 9 of solved. */
TEST(the_deepest_filters_deny_most_cubes)
{
    enum { ROUNDS = 10000 };
    Random random = random_seeded(2);
    Cube cube = tables->solved;
    Cube domino = tables->solved;
    uint32_t near_dominoes = 0;
    uint32_t near_finishes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        cube = after_random_turns(&random, cube, PHASE_1, 10);
        domino = after_random_turns(&random, domino, PHASE_2, 10);
        near_dominoes += flags_of(cube, PHASE_1, PHASE_1_DEPTH) & WITHIN_REACH;
        near_finishes += flags_of(domino, PHASE_2, PHASE_2_DEPTH) & WITHIN_REACH;
    }
    assert_in_range(near_dominoes, ROUNDS * 6 / 100, ROUNDS * 25 / 100);
    assert_in_range(near_finishes, ROUNDS / 1000, ROUNDS * 5 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_reach_the_known_numbers_of_positions),
        cmocka_unit_test(coordinates_are_read_off_a_cube),
        cmocka_unit_test(corners_are_one_turn_further_than_their_nearest_neighbour),
        cmocka_unit_test(no_filter_denies_a_cube_within_its_reach),
        cmocka_unit_test(the_deepest_filters_deny_most_cubes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
