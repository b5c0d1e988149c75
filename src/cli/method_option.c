#include "cli/method_option.h"

#include "teach/methods.h"

const Method *option_method(const Invocation *invocation, const Settings *settings,
                            const Puzzle *puzzle, Error *error)
{
    const char *name = option_value(invocation, "method");
    if (!puzzle_has_guide(puzzle->type, error))
        return NULL;
    return name ? taught_method(puzzle, name, error) : settings_method(settings, puzzle);
}
