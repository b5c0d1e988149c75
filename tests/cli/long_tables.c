/* Builds the large table once, uses it, and damages it. */
#include "cli/large_table.h"
#include "support/run.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define TABLE ".cache/cube/3x3.table"
#define FOURTEEN_MOVES "B F' R D' L' U D2 R' L' B U' F2 B2 D'"

static bool stop_early(void *context, double done)
{
    (void)context;
    return done < 0.02;
}

TEST(a_stopped_build_leaves_nothing)
{
    Error error;
    assert_false(large_table_build(&table_sizes[0], 2, (BuildProgress){stop_early, NULL}, &error));
    assert_string_equal(text_string(&run("ls -A ~/.cache/cube")->out), "");
}

TEST(it_is_built_within_its_size)
{
    const Run *result = run("cube tables --build");
    assert_int_equal(result->status, 0);
    assert_contains(text_string(&result->err), "100%");
    struct stat status;
    assert_int_equal(stat(home_path(TABLE), &status), 0);
    assert_true(status.st_size <= 325000000);
    assert_contains(text_string(&run("cube tables --json")->out), "\"built\":true");
}

static void assert_solved_in(const State *state, const ThreeRequest *request, size_t minimum)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Alg solution = {0};
    assert_int_equal(three_solve_optimally(cube, state, request, &solution), SEARCH_FOUND);
    assert_int_equal(solution.count, minimum);
    State after = *state;
    assert_solves(cube, after, &solution);
    alg_free(&solution);
}

static void assert_known_distances(const LargeTable *large)
{
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);) {
        size_t minimum = strtoul(vectors.fields[1], NULL, 10);
        State state = test_state(test_puzzle(PUZZLE_3X3), vectors.fields[0]);
        ThreeRequest request = {GODS_NUMBER, large, &(SearchControl){.jobs = 3},
                                minimum < 15 ? (Vectoring)(vectors.rows % (VECTORS_NONE + 1))
                                             : VECTORS_WIDE};
        assert_solved_in(&state, &request, minimum);
    }
}

TEST(it_gives_the_known_distances)
{
    const LargeTable *large = large_table_open();
    assert_non_null(large);
    assert_known_distances(large);
    large_table_close(large);
}

TEST(it_solves_the_random_states)
{
    const Run *result = run("cube solve <tests/vectors/random-states.txt >~/answers && "
                            "awk 'NF > 0 && NF <= 20' ~/answers | wc -l");
    assert_int_equal(strtol(text_string(&result->out), NULL, 10), 500);
    assert_string_equal(text_string(&result->err), "");
}

static void flip_bit(off_t offset)
{
    int file = open(home_path(TABLE), O_RDWR);
    uint8_t byte = 0;
    assert_int_equal(pread(file, &byte, 1, offset), 1);
    byte ^= 1;
    assert_int_equal(pwrite(file, &byte, 1, offset), 1);
    close(file);
}

TEST(one_wrong_bit_anywhere_sets_it_aside)
{
    struct stat status;
    assert_int_equal(stat(home_path(TABLE), &status), 0);
    const off_t offsets[] = {0, 24, 32, 40, 5000000, status.st_size / 2, status.st_size - 1};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        flip_bit(offsets[i]);
        const Run *result = run("cube solve --optimal \"" FOURTEEN_MOVES "\" | wc -w");
        assert_int_equal(strtol(text_string(&result->out), NULL, 10), 14);
        assert_contains(text_string(&result->err), "set aside");
        assert_int_equal(run("mv ~/" TABLE ".damaged ~/" TABLE)->status, 0);
        flip_bit(offsets[i]);
    }
    assert_contains(text_string(&run("cube tables")->out), "checked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stopped_build_leaves_nothing),
        cmocka_unit_test(it_is_built_within_its_size),
        cmocka_unit_test(it_gives_the_known_distances),
        cmocka_unit_test(it_solves_the_random_states),
        cmocka_unit_test(one_wrong_bit_anywhere_sets_it_aside),
    };
    return cmocka_run_group_tests(tests, home_create, home_remove);
}
