#include "teach/methods.h"

#include "base/memory.h"
#include "model/descriptor.h"
#include "teach/step.h"

#include <assert.h>
#include <string.h>

static const char *const names[] = {METHOD_NAMES};
static_assert(COUNT_OF(names) == TAUGHT_METHODS, "each taught method has one name");

int method_number(const Method *method)
{
    int number = TAUGHT_METHODS - 1;
    while (number > 0 && strcmp(names[number], method->name) != 0)
        number--;
    return number;
}

const Method *next_method(const Teacher *teacher)
{
    const Method *const *method = teacher->puzzle->type->methods;
    while (*method && *method != teacher->method)
        method++;
    return *method ? method[1] : NULL;
}

const Method *usable_method(const Puzzle *puzzle, const char *name)
{
    const Method *method = puzzle_method(puzzle, name);
    return method ? method : puzzle->type->methods[0];
}

const Method *taught_method(const Puzzle *puzzle, const char *name, Error *error)
{
    const Method *found = puzzle_method(puzzle, name);
    if (found)
        return found;
    const Method *const *methods = puzzle->type->methods;
    const char *only = methods[1] ? "" : "only ";
    Text others = {0};
    for (int i = 0; methods[i]; i++)
        text_join(&others, methods[i + 1] ? ", " : " and ", methods[i]->name);
    error_set(error, 0, 0, "the %s has no method '%.40s'; it has %s%s", puzzle->name, name, only,
              text_string(&others));
    text_free(&others);
    return NULL;
}
