/* The --method option of the commands that teach. */
#pragma once

#include "cli/command.h"
#include "teach/teacher.h"
#include "ui/settings/settings.h"

#define METHOD_OPTION                                                                              \
    {                                                                                              \
        "method", 0, "beginner|2look|cfop|ortega", "the method to teach"                           \
    }

/* The method that the option names, or without it the one in the settings. NULL where the puzzle
 * has no guide, or lacks the method that the option names. */
const Method *option_method(const Invocation *invocation, const Settings *settings,
                            const Puzzle *puzzle, Error *error);

/* Makes the command's puzzle. Where none is named, a method that the 3x3 lacks brings its own. */
Puzzle *puzzle_for_method(const Invocation *invocation);
