#include "base/memory.h"
#include "base/parallel.h"
#include "cli/record_choice.h"
#include "cli/report.h"
#include "os/clock.h"
#include "puzzles/list.h"
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"

#include <stdio.h>
#include <stdlib.h>

/* Scrambles are printed a round at a time: long enough to keep every thread busy. */
enum { MOST_SCRAMBLES = 1000000000, ROUND_FOR_EACH_JOB = 16 };

static void add_line(const Puzzle *puzzle, const char *scramble, bool json, Text *text)
{
    if (json) {
        Text stickers = {0};
        scramble_text_state(puzzle, scramble, &stickers);
        text_add_json(text, json_pack("{ss ss ss}", "puzzle", puzzle->name, "scramble", scramble,
                                      "state", text_string(&stickers)));
        text_free(&stickers);
    } else {
        text_add(text, scramble);
    }
    text_add(text, "\n");
}

static void print_round(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                        size_t count, int jobs, bool json)
{
    Text *scrambles = allocate(count, sizeof *scrambles);
    event_scrambles_draw(puzzle, recipe, random, scrambles, count, jobs);
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        add_line(puzzle, text_string(&scrambles[i]), json, &text);
        text_free(&scrambles[i]);
    }
    free(scrambles);
    print_text(&text);
    fflush(stdout);
}

static int run(const Invocation *invocation)
{
    int64_t count = 1, seed = -1, jobs = parallel_processors();
    Series event;
    if (!option_event(invocation, &event) ||
        !option_number(invocation, "count", 1, MOST_SCRAMBLES, &count) ||
        !option_number(invocation, "seed", 0, INT64_MAX, &seed) ||
        !option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    Random random = random_seeded(seed < 0 ? clock_fresh_seed() : (uint64_t)seed);
    if (!series_can_be_scrambled(&event))
        return usage_error(invocation, "there are no scrambles for %s yet",
                           series_event_title(&event));
    PuzzleEvent rules = series_event(&event);
    Puzzle *puzzle = puzzle_create(event.puzzle);
    const int64_t round = jobs * ROUND_FOR_EACH_JOB;
    for (; count > 0 && !ferror(stdout); count -= round)
        print_round(puzzle, &rules.recipe, &random, (size_t)(count < round ? count : round),
                    (int)jobs, option_value(invocation, "json") != NULL);
    free(puzzle);
    return EXIT_DONE;
}

const Command scramble_command = {
    .name = "scramble",
    .rank = 60,
    .operands = "[PUZZLE]",
    .summary = "Print scrambles, one a line, as competitions draw them.",
    .details = "Up to the 4x4, and on the pyraminx, every position is equally likely. The 5x5, 6x6 "
               "and 7x7 get 60, 80 and 100 random moves. Hold a cube with white on top and green "
               "in front, and the pyraminx with yellow down and green in front.",
    .example = "cube scramble -p 4x4 -n 5 --seed 7",
    .options = {PUZZLE_OPTION,
                {"event", 0, "NAME", "such as 333bf, 333fm, 333mbf (a line a cube) or pll"},
                {"count", 'n', "COUNT", "how many (default 1)"},
                {"seed", 0, "N", "the same positions on every machine, and in the game"},
                {"jobs", 'j', "N", "threads to use (default: one for each processor)"},
                {"json", 0, NULL, "print each scramble and its state as JSON"}},
    .needs_no_layers = true,
    .run = run,
};
