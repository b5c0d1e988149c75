#include "cli/command_list.h"

#include "base/memory.h"
#include "generated.h"

#include <string.h>

#define DECLARE(name) extern const Command name##_command;
#define ADDRESS(name) &name##_command,
EACH_COMMAND(DECLARE)
static const Command *const all_commands[] = {EACH_COMMAND(ADDRESS)};
enum { COMMAND_COUNT = COUNT_OF(all_commands) };
_Static_assert((int)COMMAND_COUNT <= (int)MAX_COMMANDS, "raise MAX_COMMANDS");

static const Option common_options[COMMON_OPTIONS] = {
    {"color", 0, "auto|always|never", "when to use colour (default auto)"},
    {"help", 'h', NULL, "show this help"},
};

int command_list(const Command *commands[MAX_COMMANDS])
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        int at = i;
        for (; at > 0 && commands[at - 1]->rank > all_commands[i]->rank; at--)
            commands[at] = commands[at - 1];
        commands[at] = all_commands[i];
    }
    return COMMAND_COUNT;
}

const Command *command_find(const char *name)
{
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(all_commands[i]->name, name) == 0)
            return all_commands[i];
    return NULL;
}

const Option *command_option(const Command *command, int index)
{
    int own = 0;
    while (own < MAX_OPTIONS && command->options[own].name)
        own++;
    if (index < own)
        return &command->options[index];
    return index - own < COMMON_OPTIONS ? &common_options[index - own] : NULL;
}
