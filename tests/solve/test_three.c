#include "notation/position.h"
#include "solve/three.h"
#include "support/test.h"

#include <stdatomic.h>

#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
#define FOURTEEN_MOVES "R U2 F' L D B2 R' U F2 D' L2 B U' R2"

typedef SearchStatus Solve(const Puzzle *, const State *, const ThreeRequest *, Alg *);

static const Puzzle *cube(void)
{
    return test_puzzle(PUZZLE_3X3);
}

static void assert_solves(State state, const Alg *solution)
{
    alg_apply(cube(), solution, &state);
    assert_true(state_is_solved(cube(), &state));
}

/* The length of the checked solution, or -1 where there is proven to be none. */
static int solved_in(Solve *solve, State state, int max_moves)
{
    Alg solution = {0};
    SearchStatus status = solve(cube(), &state, &(ThreeRequest){.max_moves = max_moves}, &solution);
    assert_int_not_equal(status, SEARCH_CANCELLED);
    int length = status == SEARCH_FOUND ? (int)solution.count : -1;
    if (status == SEARCH_FOUND)
        assert_solves(state, &solution);
    assert_true(length <= max_moves);
    alg_free(&solution);
    return length;
}

static State state_of_row(const Vectors *vectors)
{
    State state;
    Error error;
    assert_true(state_parse(cube(), vectors->fields[0], &state, &error));
    return state;
}

static void assert_same_answer(Solve *solve, State state, ThreeRequest one, ThreeRequest other)
{
    Alg first = {0};
    Alg second = {0};
    assert_int_equal(solve(cube(), &state, &one, &first), SEARCH_FOUND);
    assert_int_equal(solve(cube(), &state, &other, &second), SEARCH_FOUND);
    assert_int_equal(first.count, second.count);
    assert_memory_equal(first.moves, second.moves, first.count * sizeof(Move));
    alg_free(&first);
    alg_free(&second);
}

TEST(random_states_take_at_most_twenty_moves)
{
    for (Vectors vectors = vectors_open("random-states.txt"); vectors_next(&vectors);) {
        assert_true(solved_in(three_solve, state_of_row(&vectors), GODS_NUMBER) > 0);
        assert_true(solved_in(three_solve, state_of_row(&vectors), 1000) > 0);
    }
}

TEST(known_distances_are_found_and_nothing_shorter)
{
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);) {
        int minimum = (int)strtol(vectors.fields[1], NULL, 10);
        if (minimum > 14)
            continue;
        State state = test_state(cube(), vectors.fields[0]);
        assert_int_equal(solved_in(three_solve_optimally, state, GODS_NUMBER), minimum);
        if (minimum > 13)
            continue;
        assert_int_equal(solved_in(three_solve_optimally, state, minimum - 1), -1);
        assert_int_equal(solved_in(three_solve, state, minimum), minimum);
        assert_int_equal(solved_in(three_solve, state, minimum - 1), -1);
        if (minimum <= 10)
            assert_int_equal(solved_in(three_solve, state, GODS_NUMBER), minimum);
    }
}

TEST(the_portable_path_gives_the_same_answers)
{
    ThreeRequest vector = {.max_moves = GODS_NUMBER};
    ThreeRequest portable = {.max_moves = GODS_NUMBER, .portable = true};
    for (Vectors vectors = vectors_open("random-states.txt"); vectors_next(&vectors);)
        if (vectors.rows % 20 == 0)
            assert_same_answer(three_solve, state_of_row(&vectors), vector, portable);
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);)
        if (strtol(vectors.fields[1], NULL, 10) <= 12)
            assert_same_answer(three_solve_optimally, test_state(cube(), vectors.fields[0]), vector,
                               portable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_states_take_at_most_twenty_moves),
        cmocka_unit_test(known_distances_are_found_and_nothing_shorter),
        cmocka_unit_test(the_portable_path_gives_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
