/* Start-up, notation, pictures, taught solutions and the daily, mostly as whole commands. */
#include "modes/daily/problem.h"
#include "os/clock.h"
#include "search/scramble.h"
#include "support/bench.h"
#include "support/later_methods.h"
#include "support/run.h"
#include "support/test.h"

enum { REPEATS = 7 };

static void time_command(const char *what, double target, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void time_command(const char *what, double target, const char *format, ...)
{
    Text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&command, format, arguments);
    va_end(arguments);
    bench_report(what, bench_command(text_string(&command), REPEATS), "ms", target);
    text_free(&command);
}

static void write_positions(const Puzzle *puzzle, Random *random, int lines, int moves)
{
    Text text = {0};
    for (int line = 0; line < lines; line++) {
        Alg alg = {0};
        scramble_random_moves(puzzle, random, moves, &alg);
        alg_format(puzzle, &alg, &text);
        text_add(&text, "\n");
        alg_free(&alg);
    }
    home_write("positions", text_string(&text));
    text_free(&text);
}

static void time_puzzle(const Puzzle *puzzle, Random *random)
{
    static const struct {
        const char *command;
        int lines, moves;
    } uses[] = {{"order", 1, 20000},
                {"order", 1000, 60},
                {"show --view facelets", 1000, 60},
                {"show --color always", 10, 60},
                {"solve --teach --jobs 1", 5, 60}};
    bool has_guide = puzzle->type->methods; /* Which the last of the uses needs. */
    bench_heading(puzzle->name);
    for (size_t i = 0; i < COUNT_OF(uses) - !has_guide; i++)
        for (int scale = 1; scale <= 10; scale *= 10) {
            int lines = uses[i].lines * (uses[i].lines > 1 ? scale : 1);
            int moves = uses[i].moves * (uses[i].lines > 1 ? 1 : scale);
            char what[80];
            snprintf(what, sizeof what, "%s: %d of %d moves", uses[i].command, lines, moves);
            write_positions(puzzle, random, lines, moves);
            time_command(what, 0, "cube %s -p %s <~/positions", uses[i].command, puzzle->name);
        }
    if (has_guide)
        time_command("learn --print", 0, "cube learn %s --print", puzzle->name);
}

static void time_later_methods(Random *random)
{
    bench_heading("Later methods");
    for (const LaterMethod *later = later_methods; later < later_methods + LATER_METHODS; later++) {
        const Puzzle *puzzle = test_puzzle(later->kind);
        char what[80];
        for (int lines = 5; lines <= 50; lines *= 10) {
            snprintf(what, sizeof what, "solve --teach --method %s: %d positions", later->name,
                     lines);
            write_positions(puzzle, random, lines, 60);
            time_command(what, 0, "cube solve --teach --jobs 1 --method %s -p %s <~/positions",
                         later->name, puzzle->name);
        }
        snprintf(what, sizeof what, "learn --print --method %s", later->name);
        time_command(what, 0, "cube learn --print --method %s", later->name);
    }
}

static void time_proof(Random *random, int minimum, double target)
{
    enum { PROBLEMS = 300 };
    double worst = 0;
    for (int i = 0; i < PROBLEMS; i++) {
        double start = bench_cpu();
        problem_generate(test_puzzle(PUZZLE_3X3), random, minimum);
        worst = fmax(worst, bench_cpu() - start);
    }
    char what[80];
    snprintf(what, sizeof what, "draw and prove a minimum of %d, worst of %d", minimum, PROBLEMS);
    bench_report(what, worst, "ms", target);
}

static void write_daily_results(int days)
{
    Text text = {0};
    text_add(&text, "# cube daily 1\n");
    for (Day day = daily_day(clock_calendar()) - days; days-- > 0; day++)
        for (int hints = 0; hints < 4; hints++)
            text_printf(&text, "%s\t4\t4\t6\t%d\t1\tR U F D\tR U F D\tend\n", day_name(day).text,
                        hints);
    home_write(".local/state/cube/daily.tsv", text_string(&text));
    text_free(&text);
}

int main(void)
{
    Random random = random_seeded(clock_fresh_seed());
    home_create(NULL);
    bench_heading("The daily");
    time_command("cube --version", 0, "cube --version");
    time_command("cube daily --moves 12 --print", 100, "cube daily --moves 12 --print");
    time_proof(&random, CLASSIC_MINIMUM, 1);
    time_proof(&random, LARGEST_MINIMUM, 100);
    write_daily_results(365);
    time_command("cube daily --line after a year", 0, "cube daily --line");
    write_daily_results(3650);
    time_command("cube daily --line after ten years", 0, "cube daily --line");
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        time_puzzle(test_puzzle(kind), &random);
    time_later_methods(&random);
    return home_remove(NULL);
}
