#include "modes/train/setup.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/geometry.h"
#include "support/sets.h"
#include "support/test.h"

#define CUBE test_puzzle(PUZZLE_3X3)

/* The drill needs its whole solution, and its setup makes the same position without showing it. */
static void check(const Puzzle *puzzle, Drill drill, Random *random)
{
    uint8_t cross = (uint8_t)random_below(random, CUBE_COLOURS);
    int holding = drill_holding(puzzle, (Colour)cross);
    State start = drill_state(puzzle, &drill, holding), end = start, real = state_solved(puzzle);
    assert_int_equal(drill_bottom(puzzle, &drill, &start), cross);
    assert_true(!drill.goal || goal_may_start(puzzle, drill.goal, &start));
    assert_false(drill_is_done(puzzle, &drill, &start, cross));
    alg_apply(puzzle, &drill.solution, &end);
    assert_true(drill_is_done(puzzle, &drill, &end, cross));

    Setup setup = {puzzle, drill, start, .random = random_seeded(random_next(random))};
    setup_find(&setup);
    size_t shortest = puzzle == CUBE ? 12 : 9;
    assert_in_range(setup.moves.count, shortest, 26);
    assert_int_equal(setup.holding, holding);
    state_hold(puzzle, &real, holding);
    alg_apply(puzzle, &setup.moves, &real);
    assert_true(state_equal(&real, &start));
    for (size_t undone = 1; undone + 1 < shortest; undone++) {
        state_turn(puzzle, &real, move_inverse(setup.moves.moves[setup.moves.count - undone]));
        assert_false(drill_is_done(puzzle, &drill, &real, cross));
    }
    setup_free(&setup);
}

TEST(every_case_can_be_set_up_and_solved)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int number = 0; case_set_name(puzzle_type(kind), number); number++) {
            const Puzzle *puzzle = test_puzzle(kind);
            const CaseSet *set = test_set(case_set_name(puzzle->type, number));
            for (int i = 0; i < set->count; i++) {
                Drill drill = drill_of_case(puzzle, set, i, &random);
                State start = drill_state(puzzle, &drill, 0);
                assert_int_equal(case_recognise(puzzle, set, &start), i);
                check(puzzle, drill, &random);
            }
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
        check(CUBE, drill, &random);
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

static int count_irrelevant(const char *set)
{
    State state = test_state(CUBE, "R U R' U");
    const CaseGoal *goal = &test_set(set)->cases[0].goal;
    int count = 0;
    for (int place = 0; place < CUBE->place_count; place++)
        count += !goal_minds(CUBE, goal, &state, goal_frame(CUBE, goal, &state), (PlaceId)place);
    return count;
}

TEST(a_pair_ignores_the_last_layer_and_oll_ignores_its_sides)
{
    assert_int_equal(count_irrelevant("f2l"), 20);
    assert_int_equal(count_irrelevant("oll"), 12);
    assert_int_equal(count_irrelevant("pll"), 0);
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
