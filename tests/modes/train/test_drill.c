#include "modes/train/drill.h"
#include "puzzles/cube/geometry.h"
#include "support/test.h"

#define CUBE test_puzzle(PUZZLE_3X3)

/* The drill needs its whole solution, and its setup makes the same position without showing it. */
static void check(Drill *drill, Random *random)
{
    Colour cross = (Colour)random_below(random, CUBE_COLOURS);
    int holding = drill_holding(CUBE, cross);
    State start = drill_state(CUBE, drill, holding), end = start, real = state_solved(CUBE);
    assert_int_equal(start.stickers[puzzle_place(CUBE, FACE_D, 1, 1)], cross);
    assert_int_equal(cfop_stage(CUBE, &start, cross), drill->goal - 1);
    alg_apply(CUBE, &drill->solution, &end);
    assert_true(cfop_stage(CUBE, &end, cross) >= drill->goal);

    Alg setup = {0};
    drill_setup(CUBE, drill, random, &setup);
    assert_in_range(setup.count, 12, 26);
    state_hold(CUBE, &real, holding);
    alg_apply(CUBE, &setup, &real);
    assert_true(state_equal(&real, &start));
    for (size_t undone = 1; undone <= 10; undone++) {
        state_turn(CUBE, &real, move_inverse(setup.moves[setup.count - undone]));
        assert_true(cfop_stage(CUBE, &real, cross) < drill->goal);
    }
    alg_free(&setup);
    drill_free(drill);
}

TEST(every_case_can_be_set_up_and_solved)
{
    const CaseSet *sets[] = {&f2l_cases, &oll_cases, &pll_cases};
    Random random = random_seeded(1);
    for (size_t set = 0; set < COUNT_OF(sets); set++)
        for (int i = 0; i < sets[set]->count; i++) {
            Drill drill = drill_of_case(CUBE, sets[set], i, &random);
            check(&drill, &random);
        }
}

TEST(crosses_lie_at_the_known_distances)
{
    /* Lars Vandenbergh's study of the cross. */
    const uint32_t counts[] = {1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102};
    CrossSolver *solver = cross_solver_create(CUBE);
    for (int moves = 0; moves <= LONGEST_CROSS; moves++)
        assert_int_equal(cross_count(solver, moves), counts[moves]);
    cross_solver_free(solver);
}

TEST(a_cross_takes_exactly_the_moves_that_were_asked_for)
{
    CrossSolver *solver = cross_solver_create(CUBE);
    Random random = random_seeded(2);
    for (int i = 0; i < 45; i++) {
        int moves = i % (LONGEST_CROSS + 1);
        Drill drill = drill_of_cross(CUBE, solver, moves, &random);
        State state = alg_state(CUBE, &drill.origin);
        Alg shortest = {0};
        cross_solve(solver, &state, &shortest);
        assert_int_equal(shortest.count, drill.solution.count);
        assert_true(moves == ANY_CROSS || shortest.count == (size_t)moves);
        alg_free(&shortest);
        check(&drill, &random);
    }
    cross_solver_free(solver);
}

TEST(a_scramble_s_cross_is_found_on_every_colour)
{
    CrossSolver *solver = cross_solver_create(CUBE);
    Alg scramble = alg_of(CUBE, "D2 F' U2 L2 F U2 B' R2 B2 D' L' B U F' D2 R B' L2 F2");
    for (int colour = 0; colour < CUBE_COLOURS; colour++) {
        Alg solution = {0};
        cross_of_scramble(CUBE, solver, &scramble, (Colour)colour, &solution);
        State state = alg_state(CUBE, &scramble);
        alg_apply(CUBE, &solution, &state);
        assert_true(cfop_stage(CUBE, &state, (Colour)colour) >= CFOP_CROSS);
        assert_int_equal(state.stickers[puzzle_place(CUBE, FACE_D, 1, 1)], colour);
        alg_free(&solution);
    }
    alg_free(&scramble);
    cross_solver_free(solver);
}

static int count_irrelevant(CfopStage goal)
{
    State state = test_state(CUBE, "R U R' F2 D");
    PlaceSet irrelevant = drill_irrelevant(CUBE, goal, &state, WHITE);
    int count = 0;
    for (int place = 0; place < CUBE->place_count; place++)
        count += place_set_has(&irrelevant, (PlaceId)place);
    return count;
}

TEST(a_pair_ignores_the_last_layer_and_oll_ignores_its_sides)
{
    assert_int_equal(count_irrelevant(CFOP_LAST_PAIR), 20);
    assert_int_equal(count_irrelevant(CFOP_ORIENTED), 12);
    assert_int_equal(count_irrelevant(CFOP_PERMUTED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_can_be_set_up_and_solved),
        cmocka_unit_test(crosses_lie_at_the_known_distances),
        cmocka_unit_test(a_cross_takes_exactly_the_moves_that_were_asked_for),
        cmocka_unit_test(a_scramble_s_cross_is_found_on_every_colour),
        cmocka_unit_test(a_pair_ignores_the_last_layer_and_oll_ignores_its_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
