/* Every command, the options that they all take, and how a command line is read against them. */
#pragma once

#include "cli/command.h"

/* The command that runs where none is named. */
#define DEFAULT_COMMAND "play"

enum { MAX_COMMANDS = 32 };

/* Fills in the commands by rank, and returns their number. */
int command_list(const Command *commands[MAX_COMMANDS]);

/* NULL where there is none of that name. */
const Command *command_find(const char *name);

/* The command's own options and then the common ones; NULL after the last. */
const Option *command_option(const Command *command, int index);

/* Reads the arguments, the first being the program, and runs the command. Gives the exit status.
 * `visit` is NULL unless a host runs it for a visitor. */
int command_run(const Command *command, int count, char **arguments, struct Visit *visit);
