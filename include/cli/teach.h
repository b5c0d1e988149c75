/* The taught solution as `cube solve --teach` prints it. */
#pragma once

#include "cli/command.h"
#include "model/state.h"
#include "teach/cases/algorithm_book.h"
#include "ui/settings/settings.h"

typedef struct {
    const Invocation *invocation;
    Settings settings;
    AlgorithmBook *algorithms; /* The player's own, or NULL. */
} Teaching;

/* Release its `algorithms` with algorithm_book_free. */
Teaching teaching_load(const Invocation *invocation);

/* Adds the solution for someone who is holding the puzzle, or one line of JSON, without the last
 * newline. Safe on several threads at once. */
bool teach_answer(const Teaching *teaching, const Puzzle *puzzle, const State *state, Text *answer,
                  Error *error);
