/* The 3x3 solvers on one thread, on fresh positions: from the built-in tables, and with the large
 * table where `cube tables --build` has made it. Each target is half of the best peer's time. */
#include "cli/large_table.h"
#include "os/clock.h"
#include "support/bench.h"
#include "support/test.h"

typedef struct {
    const char *what;
    bool optimal;
    int max_moves, scramble_length, count;
    double target; /* Milliseconds. */
} Case;

/* So many random turns leave no trace of the solved cube. */
enum { MIXED = 100 };

static const Case built_in_cases[] = {
    {"at most 21 moves", false, 21, MIXED, 5000, 0.365},
    {"at most 20 moves", false, 20, MIXED, 5000, 1.85},
    {"at most 19 moves", false, 19, MIXED, 100, 0},
    {"optimal, 4 moves", true, GODS_NUMBER, 4, 1000, 1},
    {"optimal, 12 moves", true, GODS_NUMBER, 12, 200, 100},
    {"optimal, 14 moves", true, GODS_NUMBER, 14, 50, 21},
    {"optimal, 15 moves", true, GODS_NUMBER, 15, 20, 157},
};

static const Case large_cases[] = {
    {"at most 21 moves", false, 21, MIXED, 5000, 0.043},
    {"at most 20 moves", false, 20, MIXED, 5000, 0.3},
    {"optimal, 14 moves", true, GODS_NUMBER, 14, 100, 8.5},
    {"optimal, 15 moves", true, GODS_NUMBER, 15, 50, 40},
    {"optimal, 16 moves", true, GODS_NUMBER, 16, 20, 435},
};

/* Too slow to time with the smallest table. The target is for the largest. */
static const Case random_optimal = {"optimal, random state", true, GODS_NUMBER, MIXED, 100, 300};

static State fresh_state(const Puzzle *cube, Random *random, int length)
{
    Alg scramble = {0};
    while (scramble.count < (size_t)length)
        alg_add_merged(cube, &scramble, turn_move(cube, (int)random_below(random, TURNS)));
    State state = alg_state(cube, &scramble);
    alg_free(&scramble);
    return state;
}

static void time_case(const Case *timed, const LargeTable *large, Random *random)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State *states = allocate((size_t)timed->count, sizeof *states);
    for (int i = 0; i < timed->count; i++)
        states[i] = fresh_state(cube, random, timed->scramble_length);
    ThreeRequest request = {.max_moves = timed->max_moves, .large = large};
    double start = bench_cpu();
    for (int i = 0; i < timed->count; i++) {
        Alg solution = {0};
        (timed->optimal ? three_solve_optimally : three_solve)(cube, &states[i], &request,
                                                               &solution);
        alg_free(&solution);
    }
    bench_report(timed->what, (bench_cpu() - start) / timed->count, "ms", timed->target);
    free(states);
}

int main(void)
{
    Random random = random_seeded(clock_fresh_seed());
    bench_heading("3x3 solvers, built-in tables: mean time a solve");
    for (size_t i = 0; i < COUNT_OF(built_in_cases); i++)
        time_case(&built_in_cases[i], NULL, &random);

    const LargeTable *large = large_table_open();
    double start = bench_cpu();
    if (large && large->entries(large->context, LARGE_FINISH) &&
        large->entries(large->context, LARGE_CORES)) {
        bench_heading("3x3 solvers, large table: mean time a solve");
        bench_report("checking the table, once", bench_cpu() - start, "ms", 0);
        for (size_t i = 0; i < COUNT_OF(large_cases); i++)
            time_case(&large_cases[i], large, &random);
        if (large->shape.reach == table_sizes[TABLE_SIZES - 1].shape.reach)
            time_case(&random_optimal, large, &random);
    } else {
        bench_heading("3x3 solvers, large table: not timed until `cube tables --build` is run");
    }
    large_table_close(large);
    return 0;
}
