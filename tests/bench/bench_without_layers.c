/* Scrambles, solutions and pictures of the square-1 and the clock. */
#include "os/clock.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"
#include "puzzles/scramble_text.h"
#include "search/solver.h"
#include "support/bench.h"

#include <stdio.h>
#include <stdlib.h>

enum { STARTS = 11, COUNT = 2000, FRAMES = 200 };

static void report(const Puzzle *puzzle, const char *what, double figure, const char *unit,
                   double target)
{
    char line[80];
    snprintf(line, sizeof line, "%s, %s", puzzle->name, what);
    bench_report(line, figure, unit, target);
}

static void time_solutions(const Puzzle *puzzle, const Text *scrambles)
{
    double start = bench_cpu(), moves = 0;
    for (int i = 0; i < COUNT; i++) {
        Text state = {0}, solution = {0};
        int length = 0;
        scramble_text_state(puzzle, text_string(&scrambles[i]), &state);
        MechanismRequest request = {text_string(&state), NULL, ANY_LENGTH, false};
        puzzle->type->mechanism->solve(&request, &solution, &length, &(Error){0});
        moves += length;
        text_free(&state);
        text_free(&solution);
    }
    report(puzzle, "each solution", (bench_cpu() - start) / COUNT, "ms", 0);
    report(puzzle, "mean solution", moves / COUNT, "moves", 0);
}

static void time_pictures(const Puzzle *puzzle, const Text *scrambles, Look look, const char *what)
{
    Canvas canvas = {0};
    double start = bench_cpu();
    for (int i = 0; i < FRAMES; i++) {
        canvas_reset(&canvas, 50, 11, &look);
        scramble_picture_draw(&canvas, canvas_rect(&canvas), puzzle, text_string(&scrambles[i]));
    }
    report(puzzle, what, (bench_cpu() - start) / FRAMES, "ms", 2);
    canvas_free(&canvas);
}

/* The targets are for the first scramble from the start of the program, for each further one, and
 * for the mean number of slashes, where there are any. */
static void time_puzzle(PuzzleKind kind, double first, double further, double most_slashes)
{
    static Text scrambles[COUNT];
    Puzzle *puzzle = puzzle_create(kind);
    char command[80];
    snprintf(command, sizeof command, "cube scramble -p %s", puzzle->name);
    report(puzzle, "the first scramble from the start", bench_command(command, STARTS), "ms",
           first);
    Random random = random_seeded(clock_fresh_seed());
    double start = bench_cpu(), slashes = 0;
    scramble_text_draw(puzzle, NULL, &random, scrambles, COUNT, 1);
    report(puzzle, "each further one", (bench_cpu() - start) / COUNT, "ms", further);
    for (int i = 0; i < COUNT; i++)
        for (const char *at = text_string(&scrambles[i]); *at; at++)
            slashes += *at == '/';
    if (most_slashes > 0)
        report(puzzle, "mean scramble", slashes / COUNT, "slashes", most_slashes);
    time_solutions(puzzle, scrambles);
    Look look = {DEPTH_256, .unicode = true, .pixels = PIXELS_SHOWN, .cell_width = 9,
                 .cell_height = 18};
    time_pictures(puzzle, scrambles, look, "the timer's picture in blocks");
    look.style = STYLE_PIXELS;
    time_pictures(puzzle, scrambles, look, "a new one in pixels");
    for (int i = 0; i < COUNT; i++)
        text_free(&scrambles[i]);
    free(puzzle);
}

int main(void)
{
    bench_heading("The square-1 and the clock");
    time_puzzle(PUZZLE_SQUARE_1, 20, 3, 11.8);
    time_puzzle(PUZZLE_CLOCK, 5, 0.01, 0);
    return 0;
}
