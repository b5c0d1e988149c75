#include "os/clock.h"
#include "puzzles/list.h"
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"
#include "records/events.h"
#include "search/scramble.h"
#include "support/bench.h"

#include <stdio.h>
#include <stdlib.h>

/* Milliseconds for the first from the start of the program, and for each further one. */
static const struct {
    int count;
    double first, further;
} targets[PUZZLE_KINDS] = {
    [PUZZLE_2X2] = {2000, 5, 0.05},      [PUZZLE_3X3] = {200, 10, 0.4},
    [PUZZLE_4X4] = {20, 200, 60},        [PUZZLE_5X5] = {2000, 5, 0.05},
    [PUZZLE_6X6] = {2000, 5, 0.05},      [PUZZLE_7X7] = {2000, 5, 0.05},
    [PUZZLE_PYRAMINX] = {2000, 5, 0.05}, [PUZZLE_SKEWB] = {2000, 5, 0.05},
    [PUZZLE_MEGAMINX] = {2000, 5, 0.01}, [PUZZLE_FTO] = {20, 200, 70},
};

enum { STARTS = 11, LARGER = 10 };

static void time_commands(PuzzleKind kind)
{
    char what[80], command[120];
    const char *name = puzzle_name(kind);
    snprintf(what, sizeof what, "%s, the first from the start", name);
    snprintf(command, sizeof command, "cube scramble -p %s", name);
    bench_report(what, bench_command(command, STARTS), "ms", targets[kind].first);
    snprintf(what, sizeof what, "%s, drawn and then solved in a pipe", name);
    snprintf(command, sizeof command, "cube scramble -p %s | cube solve -p %s", name, name);
    bench_report(what, bench_command(command, STARTS), "ms", 0);
}

/* Returns their mean length. */
static double time_draws(const Puzzle *puzzle, Random *random, int count)
{
    size_t moves = 0;
    double start = bench_cpu();
    for (int i = 0; i < count; i++) {
        Alg scramble = {0};
        scramble_draw(puzzle, random, &scramble);
        moves += scramble.count;
        alg_free(&scramble);
    }
    double each = (bench_cpu() - start) / count;
    char what[80];
    snprintf(what, sizeof what, "%s, each of %d", puzzle->name, count);
    bench_report(what, each, "ms", targets[puzzle->kind].further);
    return (double)moves / count;
}

static void time_event(const char *id, int count, double first, double further, Random *random)
{
    char what[80], command[80];
    snprintf(what, sizeof what, "%s, the first from the start", id);
    snprintf(command, sizeof command, "cube scramble --event %s", id);
    bench_report(what, bench_command(command, STARTS), "ms", first);
    Series series;
    series_set_event(&series, id);
    PuzzleEvent event = series_event(&series);
    Puzzle *puzzle = puzzle_create(series.puzzle);
    Text scramble = {0};
    double start = bench_cpu();
    for (int i = 0; i < count; i++) {
        text_clear(&scramble);
        scramble_text_draw(puzzle, &event.recipe, random, &scramble, 1, 1);
    }
    snprintf(what, sizeof what, "%s, each of %d", id, count);
    bench_report(what, (bench_cpu() - start) / count, "ms", further);
    text_free(&scramble);
    free(puzzle);
}

int main(void)
{
    bench_heading("Scrambles");
    Random random = random_seeded(clock_fresh_seed());
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        Puzzle *puzzle = puzzle_create(kind);
        time_commands(kind);
        int count = targets[kind].count;
        time_draws(puzzle, &random, count);
        double length = time_draws(puzzle, &random, LARGER * count);
        char what[80];
        snprintf(what, sizeof what, "%s, mean length", puzzle->name);
        bench_report(what, length, "moves", kind == PUZZLE_4X4 ? 45 : kind == PUZZLE_FTO ? 27 : 0);
        free(puzzle);
    }
    time_event("333bf", 2000, 10, 0.4, &random);
    time_event("333fm", 2000, 10, 0.4, &random);
    time_event("pll", 200, 0, 0, &random);
    time_event("2gen", 50, 0, 0, &random);
    return 0;
}
