/* The options of `cube train` that replace a set's algorithms, and restore them. */
#pragma once

#include "cli/command.h"
#include "teach/cases/solution.h"

/* The player's book. Any damage to its file is reported. Release it with algorithm_book_free. */
AlgorithmBook *own_algorithms_load(void);

/* Whether --algorithm, --algorithms or --restore is given. */
bool own_algorithms_are_changed(const Invocation *invocation);

/* Carries those out, and marks the cases that they changed in `chosen`. Where --cases is given,
 * `chosen` starts with those. Returns the exit status. */
int own_algorithms_change(const Invocation *invocation, const Puzzle *puzzle, const CaseSet *set,
                          bool chosen[MAX_CASES]);
