/* The 5x5 to 7x7 on one thread, on fresh random positions that are given as states. */
#include "os/clock.h"
#include "search/solver.h"
#include "support/bench.h"
#include "support/test.h"

#include <math.h>

static void time_size(PuzzleKind kind, int count, double moves, double milliseconds, Random *random)
{
    const Puzzle *puzzle = test_puzzle(kind);
    double length = 0, time = 0, worst = 0;
    for (int i = 0; i < count; i++) {
        State state = test_random_state(puzzle, random);
        Alg solution = {0};
        double start = bench_cpu();
        solver_solve(puzzle, &state, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution);
        double taken = bench_cpu() - start;
        time += taken;
        worst = fmax(worst, taken);
        length += (double)alg_length(puzzle, &solution);
        alg_free(&solution);
    }
    bench_heading(puzzle->name);
    bench_report("solve: mean length", length / count, "moves", moves);
    bench_report("solve: mean time", time / count, "ms", milliseconds);
    bench_report("solve: worst time", worst, "ms", 0);
}

int main(void)
{
    Random random = random_seeded(clock_fresh_seed());
    time_size(PUZZLE_5X5, 50, 71, 500, &random);
    time_size(PUZZLE_6X6, 15, 150, 2000, &random);
    time_size(PUZZLE_7X7, 15, 210, 2000, &random);
    return 0;
}
