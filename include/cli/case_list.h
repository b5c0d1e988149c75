/* A set's cases as `cube train --list` prints them. */
#pragma once

#include "teach/cases/case_set.h"

/* A line for each chosen case, with the algorithm in force. `chosen` is NULL for all. */
void case_list_print(const Puzzle *puzzle, const CaseSet *set, const bool *chosen, bool json);
