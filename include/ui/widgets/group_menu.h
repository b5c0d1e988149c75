/* The menu that makes, renames, merges, deletes and restores groups, and moves a solve. */
#pragma once

#include "ui/widgets/solve_list.h"

/* Handlers for a screen that starts with a SolveList, which must have its records. */
void group_menu_open(void *self, int unused);
void group_menu_ask_new(void *self, int unused);
