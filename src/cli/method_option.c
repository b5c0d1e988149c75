#include "cli/method_option.h"

#include "puzzles/list.h"
#include "teach/methods.h"

#include <stdlib.h>

const Method *option_method(const Invocation *invocation, const Settings *settings,
                            const Puzzle *puzzle, Error *error)
{
    const char *name = option_value(invocation, "method");
    if (!puzzle_has_guide(puzzle->type, error))
        return NULL;
    return name ? taught_method(puzzle, name, error) : settings_method(settings, puzzle);
}

Puzzle *puzzle_for_method(const Invocation *invocation)
{
    const char *name = option_value(invocation, "method");
    Puzzle *usual = puzzle_create(invocation->puzzle);
    if (!name || invocation->puzzle_given || taught_method(usual, name, &(Error){0}))
        return usual;
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        Puzzle *puzzle = puzzle_create(kind);
        if (puzzle_has_guide(puzzle->type, NULL) && taught_method(puzzle, name, &(Error){0})) {
            free(usual);
            return puzzle;
        }
        free(puzzle);
    }
    return usual;
}
