/* The general search as whole commands on one thread, with the tables that each job makes. */
#include "support/bench.h"
#include "support/run.h"
#include "support/test.h"

enum { REPEATS = 3, MIXING_MOVES = 80 };

#define T_PERM "\"R U R' U' R' F R2 U' R' U' R U R' F'\""

static const struct {
    const char *what, *puzzle, *options;
    const char *mixing; /* The moves that make its positions, or NULL where the options have one. */
    int lines;
    double target;
} jobs[] = {
    {"40 positions in R U", "3x3", "--using 'R U'", "R U", 40, 12.5},
    {"200 x-crosses", "3x3", "--goal xcross", "R U F L D B", 200, 26},
    {"20 double x-crosses", "3x3", "--goal xxcross", "R U F L D B", 20, 183},
    {"40 domino reductions", "3x3", "--goal dr", "R U F L D B", 40, 93},
    {"a T perm in R U F", "3x3", "--using 'R U F' " T_PERM, NULL, 0, 29},
    {"100 skewbs", "skewb", "", "R U L B", 100, 5},
    {"a megaminx corner cycle in R U", "megaminx", "--using 'R U' \"[R' FR' R, U]\"", NULL, 0,
     10.5},
    {"every shortest T perm", "3x3", "--all " T_PERM, NULL, 0, 0},
    {"a T perm in slice turns", "3x3", "--optimal --metric stm " T_PERM, NULL, 0, 0},
    {"one cross", "3x3", "--goal cross", "R U F L D B", 1, 0},
    {"2,000 crosses", "3x3", "--goal cross", "R U F L D B", 2000, 0},
    {"200 x-crosses in any colour", "3x3", "--goal xcross --any-colour", "R U F L D B", 200, 0},
    {"10 domino reductions with NISS", "3x3", "--goal dr --niss", "R U F L D B", 10, 0},
    {"200 2x2s in quarter turns", "2x2", "--metric qtm", "R U F", 200, 0},
    {"200 skewb layers in any colour", "skewb", "--goal layer --any-colour", "R U L B", 200, 0},
    {"20 first centres of a 4x4", "4x4", "--goal U", "R U F Rw Uw Fw", 20, 0},
    {"refusing a 7x7", "7x7", "--using 'R U Rw 3Rw' F 2>&1 | cat", NULL, 0, 0},
};

static void write_positions(const Puzzle *puzzle, const char *mixing, int lines)
{
    Random random = random_seeded(1);
    Alg families = alg_of(puzzle, mixing);
    Text text = {0};
    for (int i = 0; i < lines * MIXING_MOVES; i++) {
        Move move = families.moves[random_below(&random, (uint32_t)families.count)];
        int steps = 1 + (int)random_below(&random, puzzle->step_count - 1);
        text_add(&text, move_name(puzzle, move_with_amount(puzzle, move, steps)).text);
        text_add(&text, (i + 1) % MIXING_MOVES ? " " : "\n");
    }
    home_write("positions", text_string(&text));
    text_free(&text);
    alg_free(&families);
}

int main(void)
{
    home_create(NULL);
    bench_heading("Any moves, any goal");
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        if (jobs[i].mixing)
            write_positions(test_puzzle_named(jobs[i].puzzle), jobs[i].mixing, jobs[i].lines);
        Text command = {0};
        text_printf(&command, "cube solve --jobs 1 -p %s %s %s >/dev/null", jobs[i].puzzle,
                    jobs[i].options, jobs[i].mixing ? "<~/positions" : "");
        bench_report(jobs[i].what, bench_command(text_string(&command), REPEATS), "ms",
                     jobs[i].target);
        text_free(&command);
    }
    bench_report("10 PLL cases in R U D",
                 bench_command("grep ^pll tests/vectors/searches.tsv | cut -f4 | "
                               "cube solve --jobs 1 --using 'R U D' >/dev/null",
                               REPEATS),
                 "ms", 0);
    bench_report("cube alg, a million moves",
                 bench_command("cube alg --invert --mirror --simplify '(R U L F)250000' >/dev/null",
                               REPEATS),
                 "ms", 0);
    return home_remove(NULL);
}
