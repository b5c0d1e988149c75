/* "Mine does not match": how often the true position is found, and with how many questions. */
#include "support/bench.h"
#include "support/slipping.h"
#include "support/test.h"

static void measure(PuzzleKind kind, bool is_taught, int trials, int slips, size_t furthest,
                    Random *random)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = is_taught ? teacher_create(puzzle, WHITE) : NULL;
    double start = bench_cpu();
    SlipScore score = slip_at_random(puzzle, teacher, random, trials, slips, furthest);
    double each = (bench_cpu() - start) / (score.questions + score.trials);
    char label[96];
    snprintf(label, sizeof label, "%s %s, %d slip%s in the last %zu moves, %d times", puzzle->name,
             is_taught ? "taught" : "short", slips, plural(slips), furthest, trials);
    bench_heading(label);
    bench_report("the first guess is right", 100.0 * score.found / trials, "%", 0);
    bench_report("a later guess is right", 100.0 * score.found_later / trials, "%", 0);
    bench_report("questions, mean", (double)score.questions / trials, "", 0);
    bench_report("questions, most", score.most_questions, "", 0);
    bench_report("work for a question, planning included", each, "ms", 0);
    if (teacher)
        teacher_free(teacher);
}

int main(void)
{
    Random random = random_seeded((uint64_t)bench_wall());
    measure(PUZZLE_3X3, false, 1000, 1, 20, &random);
    measure(PUZZLE_3X3, true, 300, 1, 15, &random);
    measure(PUZZLE_3X3, true, 100, 1, 150, &random);
    measure(PUZZLE_3X3, false, 200, 2, 20, &random);
    measure(PUZZLE_2X2, false, 300, 1, 11, &random);
    measure(PUZZLE_PYRAMINX, false, 300, 1, 15, &random);
    measure(PUZZLE_SKEWB, false, 300, 1, 11, &random);
    measure(PUZZLE_FTO, false, 50, 1, 30, &random);
    measure(PUZZLE_4X4, true, 40, 1, 15, &random);
    measure(PUZZLE_7X7, true, 20, 1, 15, &random);
    measure(PUZZLE_MEGAMINX, true, 20, 1, 15, &random);
    return 0;
}
