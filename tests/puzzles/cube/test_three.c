#include "notation/position.h"
#include "puzzles/cube/three/three.h"
#include "puzzles/cube/three/turns.h"
#include "support/test.h"

#define FOURTEEN_MOVES "F D2 R L2 D' B D' B2 R2 U' L' B U' B'"

typedef SearchStatus Solve(const Puzzle *, const State *, const ThreeRequest *, Alg *);

static const Puzzle *cube(void)
{
    return test_puzzle(PUZZLE_3X3);
}

/* The length of the checked solution, or -1 where there is proven to be none. */
static int solved_in(Solve *solve, State state, int max_moves)
{
    Alg solution = {0};
    SearchStatus status = solve(cube(), &state, &(ThreeRequest){.max_moves = max_moves}, &solution);
    assert_int_not_equal(status, SEARCH_CANCELLED);
    int length = status == SEARCH_FOUND ? (int)solution.count : -1;
    if (status == SEARCH_FOUND)
        assert_solves(cube(), state, &solution);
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

static void assert_same_answers_with(Vectoring vectoring)
{
    ThreeRequest widest = {.max_moves = GODS_NUMBER};
    ThreeRequest other = {.max_moves = GODS_NUMBER, .vectoring = vectoring};
    for (Vectors vectors = vectors_open("random-states.txt"); vectors_next(&vectors);)
        if (vectors.rows % 20 == 0)
            assert_same_answer(three_solve, state_of_row(&vectors), widest, other);
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);)
        if (strtol(vectors.fields[1], NULL, 10) <= 12)
            assert_same_answer(three_solve_optimally, test_state(cube(), vectors.fields[0]), widest,
                               other);
}

TEST(every_build_of_the_searches_gives_the_same_answers)
{
    assert_same_answers_with(VECTORS_NARROW);
    assert_same_answers_with(VECTORS_NONE);
}

TEST(patterns_have_their_known_distances)
{
    static const struct {
        const char *moves;
        int minimum;
    } patterns[] = {
        {"", 0},
        {"R L R' L'", 0},
        {"R L R", 2},
        {"F B R L F B R L F B R L", 12},   /* Symmetric, and deep enough for that to be used. */
        {"R2 L2 U2 D2 F2 B2", 6},          /* The chequerboard. */
        {"U D' R L' F B' U D'", 8},        /* Six spots. */
        {"R U' R U R U R U' R' U' R2", 9}, /* U permutation. */
        {"R U R' U' R' F R2 U' R' U' R U R' F'", 11},       /* T permutation. */
        {"F R U' R' U' R U R' F' R U R' U' R' F R F'", 13}, /* Y permutation. */
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        State state = test_state(cube(), patterns[i].moves);
        assert_int_equal(solved_in(three_solve_optimally, state, GODS_NUMBER), patterns[i].minimum);
    }
}

TEST(the_superflip_takes_twenty_moves)
{
    State superflip = test_state(cube(), "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
    assert_int_equal(solved_in(three_solve, superflip, GODS_NUMBER), GODS_NUMBER);
}

/* Turns of a few faces, or half turns alone, stay where the tables know least. */
TEST(a_solution_is_never_missed_in_a_subgroup)
{
    static const uint32_t groups[] = {ALL_TURNS, DOMINO_TURNS, HALF_TURNS, 0000077, 0070077};
    Random random = random_seeded(1);
    for (size_t round = 0; round < 20 * COUNT_OF(groups); round++) {
        Alg scramble = {0};
        size_t length = 1 + random_below(&random, 11);
        while (scramble.count < length) {
            int turn = (int)random_below(&random, TURNS);
            if (groups[round % COUNT_OF(groups)] >> turn & 1)
                alg_add_merged(cube(), &scramble, turn_move(cube(), turn));
        }
        Alg inverse = {0};
        alg_add_inverse(&inverse, &scramble);
        int minimum = solved_in(three_solve_optimally, alg_state(cube(), &scramble), (int)length);
        assert_in_range(minimum, 0, length);
        assert_int_equal(solved_in(three_solve, alg_state(cube(), &inverse), minimum), minimum);
        alg_free(&inverse);
        alg_free(&scramble);
    }
}

TEST(the_answer_does_not_depend_on_the_jobs)
{
    State state = test_state(cube(), FOURTEEN_MOVES);
    ThreeRequest one = {.max_moves = GODS_NUMBER};
    ThreeRequest several = {.max_moves = GODS_NUMBER, .control = &(SearchControl){.jobs = 5}};
    assert_same_answer(three_solve_optimally, state, one, several);
}

typedef struct {
    int ruled_out;
    size_t best;
} Watcher;

static void note_progress(void *context, const SearchProgress *progress)
{
    Watcher *watcher = context;
    assert_true(progress->ruled_out >= watcher->ruled_out);
    watcher->ruled_out = progress->ruled_out;
    if (progress->best) {
        assert_true(progress->best->count <= watcher->best);
        watcher->best = progress->best->count;
    }
}

static bool has_seen_enough(void *context)
{
    return ((const Watcher *)context)->ruled_out >= 13;
}

TEST(a_cancelled_search_leaves_its_best)
{
    Random random = random_seeded(2);
    Alg scramble = {0};
    while (scramble.count < 60)
        alg_add(&scramble, turn_move(cube(), (int)random_below(&random, TURNS)));
    State state = alg_state(cube(), &scramble);
    Watcher watcher = {0, GODS_NUMBER};
    SearchControl control = {has_seen_enough, note_progress, &watcher, 1};
    ThreeRequest request = {.max_moves = GODS_NUMBER, .control = &control};
    Alg best = {0};
    assert_int_equal(three_solve_optimally(cube(), &state, &request, &best), SEARCH_CANCELLED);
    assert_int_equal(watcher.ruled_out, 13);
    assert_int_equal(best.count, watcher.best);
    assert_solves(cube(), state, &best);
    alg_free(&best);
    alg_free(&scramble);
}

TEST(a_try_gives_up_when_its_effort_is_spent)
{
    State state = test_state(cube(), FOURTEEN_MOVES);
    Alg solution = {0};
    assert_int_equal(three_try(cube(), &state, &(ThreeRequest){.max_moves = 13}, 10, &solution),
                     SEARCH_CANCELLED);
    assert_int_equal(
        three_try(cube(), &state, &(ThreeRequest){.max_moves = 13}, UINT64_MAX, &solution),
        SEARCH_IMPOSSIBLE);
    assert_int_equal(solution.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_states_take_at_most_twenty_moves),
        cmocka_unit_test(known_distances_are_found_and_nothing_shorter),
        cmocka_unit_test(every_build_of_the_searches_gives_the_same_answers),
        cmocka_unit_test(patterns_have_their_known_distances),
        cmocka_unit_test(the_superflip_takes_twenty_moves),
        cmocka_unit_test(a_solution_is_never_missed_in_a_subgroup),
        cmocka_unit_test(the_answer_does_not_depend_on_the_jobs),
        cmocka_unit_test(a_cancelled_search_leaves_its_best),
        cmocka_unit_test(a_try_gives_up_when_its_effort_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
