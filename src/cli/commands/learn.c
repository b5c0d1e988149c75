#include "ui/screens/learn/learn.h"

#include "cli/guide_text.h"
#include "cli/method_option.h"
#include "cli/own_algorithms.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/settings_file.h"
#include "puzzles/list.h"
#include "teach/step.h"

#include <stdlib.h>
#include <unistd.h>

static int print_guide(const Invocation *invocation, const Teacher *teacher, const Look *look,
                       int chapter)
{
    Guide guide = guide_create(teacher);
    Text text = {0};
    (option_value(invocation, "sheet") ? guide_print_sheet : guide_print)(&guide, chapter, look,
                                                                          &text);
    print_text(&text);
    guide_free(&guide);
    return EXIT_DONE;
}

static int open_guide(const Invocation *invocation, const Teacher *teacher, int chapter)
{
    /* A beginner who names no puzzle means the classic one, whatever was last played. */
    Invocation chosen = *invocation;
    chosen.puzzle = teacher->puzzle->kind;
    chosen.puzzle_given = true;
    LearnRequest request = {.chapter = chapter,
                            .method = option_value(invocation, "method") ? teacher->method : NULL};
    return session_run(&chosen, &learn_screen, &request);
}

static int run(const Invocation *invocation)
{
    bool prints = option_value(invocation, "print") || option_value(invocation, "sheet") ||
                  !isatty(STDOUT_FILENO);
    Settings settings = {0};
    Look look = {0};
    Text mistakes = {0}; /* The screen reports them itself. */
    if (prints)
        look = command_look(invocation, &settings);
    else
        settings_load(&settings, &mistakes);
    text_free(&mistakes);

    Puzzle *puzzle = puzzle_for_method(invocation);
    Error error;
    const Method *method = option_method(invocation, &settings, puzzle, &error);
    int64_t step = WHERE_IT_WAS_LEFT;
    int status = EXIT_USAGE;
    if (!method) {
        usage_error(invocation, "%s", error.message);
    } else if (option_number(invocation, "step", 0, method->step_count, &step)) {
        Teacher *teacher =
            teacher_of_method(puzzle, method, (Colour)settings.values[SETTING_FIRST_COLOUR]);
        AlgorithmBook *algorithms = prints && method->drills ? own_algorithms_load() : NULL;
        teacher->algorithms = algorithms;
        status = prints ? print_guide(invocation, teacher, &look, (int)step)
                        : open_guide(invocation, teacher, (int)step);
        teacher_free(teacher);
        algorithm_book_free(algorithms);
    }
    free(puzzle);
    return status;
}

const Command learn_command = {
    .name = "learn",
    .rank = 30,
    .operands = "[PUZZLE]",
    .summary = "Learn to solve a puzzle, step by step, with no notation needed.",
    .details = "The guide opens where you left it. Each step has its goal, an example of each "
               "case, and positions to try. On a pipe it is printed.",
    .example = "cube learn 2x2",
    .options = {PUZZLE_OPTION,
                {"print", 0, NULL, "write the guide as text with pictures"},
                {"sheet", 0, NULL, "write the whole method on one page"},
                METHOD_OPTION,
                {"step", 0, "N", "start at this step, or print it alone (0 is the notation)"}},
    .needs_guide = true,
    .run = run,
};
