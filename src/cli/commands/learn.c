#include "ui/screens/learn/learn.h"

#include "cli/guide_text.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/settings_file.h"
#include "puzzles/list.h"

#include <stdlib.h>
#include <unistd.h>

enum { WHOLE_GUIDE = -1 };

static int print_guide(const Invocation *invocation, const Puzzle *puzzle, int chapter)
{
    Settings settings;
    Look look = command_look(invocation, &settings);
    Teacher *teacher = teacher_create(puzzle, (Colour)settings.values[SETTING_FIRST_COLOUR]);
    Guide guide = guide_create(teacher);
    Text text = {0};
    guide_print(&guide, chapter, &look, &text);
    print_text(&text);
    guide_free(&guide);
    teacher_free(teacher);
    return EXIT_DONE;
}

static int open_guide(const Invocation *invocation, int chapter)
{
    /* A beginner who names no puzzle means the classic one, whatever was last played. */
    Invocation chosen = *invocation;
    chosen.puzzle_given = true;
    LearnRequest request = {.chapter = chapter};
    return session_run(&chosen, &learn_screen, chapter == WHOLE_GUIDE ? NULL : &request);
}

static int count_steps(const Puzzle *puzzle)
{
    Teacher *teacher = teacher_create(puzzle, WHITE);
    int count = teacher_step_count(teacher);
    teacher_free(teacher);
    return count;
}

static int run(const Invocation *invocation)
{
    Puzzle *puzzle = puzzle_create(invocation->puzzle);
    int64_t step = WHOLE_GUIDE;
    int status;
    if (!option_number(invocation, "step", 0, count_steps(puzzle), &step))
        status = EXIT_USAGE;
    else if (option_value(invocation, "print") || !isatty(STDOUT_FILENO))
        status = print_guide(invocation, puzzle, (int)step);
    else
        status = open_guide(invocation, (int)step);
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
    .needs_guide = true,
    .run = run,
};
