/* --help, from the table of commands. */
#pragma once

#include "cli/command.h"

/* The default command's help also lists the other commands. */
void help_print(const Command *command);
