#include "ui/learn.h"

#include "cli/guide_text.h"
#include "cli/output_look.h"
#include "cli/report.h"
#include "cli/session.h"

#include <stdlib.h>
#include <unistd.h>

enum { WHOLE_GUIDE = -1 };

static int run(const Invocation *invocation)
{
    Settings settings;
    Text mistakes = {0};
    settings_load(&settings, &mistakes);
    text_free(&mistakes);

    Puzzle *puzzle = puzzle_create(invocation->puzzle);
    Teacher *teacher = teacher_create(puzzle, (Colour)settings.values[SETTING_FIRST_COLOUR]);
    int64_t step = WHOLE_GUIDE;
    int status = EXIT_DONE;
    if (!option_number(invocation, "step", 0, teacher_step_count(teacher), &step)) {
        status = EXIT_USAGE;
    } else if (option_value(invocation, "print") || !isatty(STDOUT_FILENO)) {
        Guide guide = guide_create(teacher);
        Look look = output_look(invocation);
        Text text = {0};
        guide_print(&guide, (int)step, &look, &text);
        print_text(&text);
        guide_free(&guide);
    } else {
        /* A beginner who names no puzzle means the classic one, whatever was last played. */
        Invocation chosen = *invocation;
        chosen.puzzle_given = true;
        LearnRequest request = {.chapter = (int)step};
        status = session_run(&chosen, &learn_screen, step == WHOLE_GUIDE ? NULL : &request);
    }
    teacher_free(teacher);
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
    .options = {{"print", 0, NULL, "write the guide as text with pictures"},
                {"step", 0, "N", "start at this step, or print it alone (0 is the notation)"}},
    .run = run,
};
