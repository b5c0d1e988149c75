#include "base/memory.h"
#include "base/parallel.h"
#include "cli/json.h"
#include "cli/output_file.h"
#include "cli/record_choice.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "os/clock.h"
#include "puzzles/list.h"
#include "puzzles/scramble_text.h"
#include "records/multi_blind.h"
#include "records/scramble_sheet.h"

#include <stdio.h>
#include <stdlib.h>

/* Scrambles are printed a batch at a time: enough to keep every thread busy. */
enum { MOST_SCRAMBLES = 1000000000, BATCH_FOR_EACH_JOB = 16 };
enum { USUAL_EXTRAS = 2, MOST_EXTRAS = 20 };

typedef struct {
    Round round; /* Without its scrambles. */
    Random random;
    int jobs;
    bool json, numbered;
} Request;

static void add_line(const Request *request, size_t index, const char *scramble, Text *text)
{
    const Puzzle *puzzle = request->round.puzzle;
    ScrambleLabel label = {""};
    if (request->numbered)
        label = round_label(&request->round, index);
    if (request->json) {
        const PuzzleEvent *event = &request->round.event;
        Text stickers = {0};
        scramble_text_state(puzzle, scramble, &stickers);
        text_add_json(text, json_pack("{ss ss so ss* ss*}", "puzzle", puzzle->name, "scramble",
                                      scramble, "state", json_from_text(&stickers), "event",
                                      event->class == EVENT_ORDINARY ? NULL : event->id, "label",
                                      request->numbered ? label.text : NULL));
    } else {
        if (request->numbered)
            text_printf(text, "%s. ", label.text);
        text_add(text, scramble);
    }
    text_add(text, "\n");
}

static Text *draw(Request *request, size_t count)
{
    Text *scrambles = allocate(count, sizeof *scrambles);
    scramble_text_draw(request->round.puzzle, &request->round.event.recipe, &request->random,
                       scrambles, count, request->jobs);
    return scrambles;
}

static void release(Text *scrambles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        text_free(&scrambles[i]);
    free(scrambles);
}

static void print_scrambles(Request *request)
{
    size_t all = request->round.count + request->round.extras,
           batch = (size_t)request->jobs * BATCH_FOR_EACH_JOB;
    for (size_t first = 0; first < all && !ferror(stdout); first += batch) {
        size_t count = all - first < batch ? all - first : batch;
        Text *scrambles = draw(request, count), text = {0};
        for (size_t i = 0; i < count; i++)
            add_line(request, first + i, text_string(&scrambles[i]), &text);
        release(scrambles, count);
        print_text(&text);
        fflush(stdout);
    }
}

static int write_sheet(const Invocation *invocation, Request *request, const char *path)
{
    Round round = request->round;
    Text *scrambles = draw(request, round.count + round.extras), sheet = {0};
    round.scrambles = scrambles;
    Look look = command_look(invocation, NULL);
    (has_extension(path, ".svg") ? round_sheet_svg : round_sheet_html)(&round, &look, &sheet);
    Error error;
    bool written = output_file_write(path, &sheet, &error);
    text_clear(&sheet);
    for (size_t i = 0; written && i < round.count + round.extras; i++)
        add_line(request, i, text_string(&scrambles[i]), &sheet);
    print_text(&sheet);
    release(scrambles, round.count + round.extras);
    return written ? EXIT_DONE : report_error(&error, NULL);
}

static int read_request(const Invocation *invocation, const Series *event, Request *request)
{
    const char *path = option_value(invocation, "output");
    PuzzleEvent rules = series_event(event);
    bool round = path || option_value(invocation, "round") || option_value(invocation, "extras");
    int64_t count = !round                      ? 1
                    : rules.unit == UNIT_POINTS ? FEWEST_CUBES
                                                : round_format_attempts(rules.format);
    /* Everyone starts these two events together, so a spare scramble could not be handed out. */
    int64_t extras =
        round && rules.unit != UNIT_MOVES && rules.unit != UNIT_POINTS ? USUAL_EXTRAS : 0;
    int64_t seed = -1, jobs = parallel_processors();
    if (!option_number(invocation, "count", 1, path ? MOST_ON_SHEETS : MOST_SCRAMBLES, &count) ||
        !option_number(invocation, "extras", 0, MOST_EXTRAS, &extras) ||
        !option_number(invocation, "seed", 0, INT64_MAX, &seed) ||
        !option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    if (path && !has_extension(path, ".svg") && !has_extension(path, ".html"))
        return usage_error(invocation, "--output takes a name that ends in .svg or .html");
    if (!path && option_value(invocation, "title"))
        return usage_error(invocation, "--title is the heading of the sheet that --output writes");
    if (!series_can_be_scrambled(event))
        return usage_error(invocation, "there are no scrambles for %s yet", rules.title);
    *request = (Request){
        {NULL, rules, option_value(invocation, "title"), NULL, (size_t)count, (size_t)extras},
        random_seeded(seed < 0 ? clock_fresh_seed() : (uint64_t)seed),
        (int)jobs,
        option_value(invocation, "json") != NULL,
        round};
    return EXIT_DONE;
}

static int run(const Invocation *invocation)
{
    Series event;
    Request request = {0};
    if (!option_event(invocation, &event) ||
        read_request(invocation, &event, &request) != EXIT_DONE)
        return EXIT_USAGE;
    Puzzle *puzzle = puzzle_create(event.puzzle);
    request.round.puzzle = puzzle;
    const char *path = option_value(invocation, "output");
    int status = EXIT_DONE;
    if (path)
        status = write_sheet(invocation, &request, path);
    else
        print_scrambles(&request);
    free(puzzle);
    return status;
}

const Command scramble_command = {
    .name = "scramble",
    .rank = 60,
    .operands = "[PUZZLE]",
    .summary = "Print scrambles, one a line, as competitions draw them.",
    .details = "The 5x5, 6x6 and 7x7 get 60, 80 and 100 random moves, and the megaminx 77, all on "
               "one line. On the other puzzles every position is equally likely. Hold a cube "
               "with white on top and green in front, the pyraminx with yellow down and green in "
               "front, the square-1 with yellow on top and the short red side of its middle layer "
               "at the front left, and the clock with twelve on top.",
    .example = "cube scramble -p 4x4 -n 5 --seed 7",
    .options = {PUZZLE_OPTION,
                {"event", 0, "EVENT", "such as 333bf, 333fm, 333mbf (a line a cube) or pll"},
                {"count", 'n', "COUNT", "how many (default 1)"},
                {"round", 0, NULL, "a whole round of the event, numbered, with two extras"},
                {"extras", 0, "N", "a round with so many extra scrambles"},
                {"output", 'o', "FILE",
                 "also write the round with pictures, to print: .svg or .html"},
                {"title", 0, "TEXT", "the heading of that sheet"},
                {"seed", 0, "N", "the same positions on every machine, and in the game"},
                {"jobs", 'j', "N", "threads to use (default: one for each processor)"},
                {"json", 0, NULL, "print each scramble and its state as JSON"}},
    .works_without_layers = true,
    .run = run,
};
