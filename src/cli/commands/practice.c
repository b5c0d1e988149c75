#include "cli/json.h"
#include "cli/problem_text.h"
#include "cli/report.h"
#include "cli/session.h"
#include "os/clock.h"
#include "puzzles/list.h"
#include "ui/screens/daily/screens.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_problem(const Invocation *invocation, PracticeRequest request)
{
    Puzzle *cube = puzzle_create(PUZZLE_3X3);
    Random series = random_seeded(request.seed);
    int minimum = request.minimum;
    Random random = practice_random(&series, &minimum);
    Problem problem = problem_generate(cube, &random, minimum);
    Alg solution = problem_solution(&problem, minimum);
    Text text = {0};
    if (option_value(invocation, "json")) {
        text_add_json(&text, json_pack("{sisoso}", "minimum", minimum, "state",
                                       json_state(cube, &problem.start), "solution",
                                       json_moves(cube, &solution)));
        text_add(&text, "\n");
    } else {
        text_printf(&text, "Practice, seed %" PRIu64 ". Minimum: %d move%s.\n\n", request.seed,
                    minimum, plural(minimum));
        problem_add_picture(invocation, cube, &problem, &text);
    }
    print_text(&text);
    free(cube);
}

static int run(const Invocation *invocation)
{
    static const char *const text_options[] = {"print", "json", NULL};
    int64_t minimum = 0, seed = (int64_t)(clock_fresh_seed() >> 32);
    if (!option_number(invocation, "moves", 1, LARGEST_MINIMUM, &minimum) ||
        !option_number(invocation, "seed", 0, INT64_MAX, &seed))
        return EXIT_USAGE;
    PracticeRequest request = {(int)minimum, (uint64_t)seed};
    if (wants_full_screen(invocation, text_options))
        return session_run(invocation, &practice_screen, &request);
    print_problem(invocation, request);
    return EXIT_DONE;
}

const Command practice_command = {
    .name = "practice",
    .rank = 25,
    .summary = "Endless problems with a proven minimum.",
    .example = "cube practice --moves 5",
    .options = {{"moves", 0, "N", "the minimum, from 1 to 12 (default 3 or 4)"},
                {"seed", 0, "N", "the same problems every time"},
                {"print", 0, NULL, "show one problem as text (the default on a pipe)"},
                {"json", 0, NULL, "print one problem and its solution as JSON"}},
    .run = run,
};
