/* The options of cube solve that say what is to be searched for. */
#pragma once

#include "cli/command.h"
#include "search/general/question.h"

/* Reads all but the moves and the goal, which depend on the puzzle. False, after a message, where
 * the options are bad. */
bool question_read_options(const Invocation *invocation, Question *question);

/* Adds the moves and the goal. Release `families` with alg_free. */
bool question_read_for(const Invocation *invocation, const Puzzle *puzzle, Question *question,
                       Error *error);

/* The name of the first such option that is given, or NULL. */
const char *question_first_option(const Invocation *invocation);
