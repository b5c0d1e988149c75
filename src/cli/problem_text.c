#include "cli/problem_text.h"

#include "cli/settings_file.h"
#include "render/picture.h"

#include <unistd.h>

bool wants_full_screen(const Invocation *invocation, const char *const *text_options)
{
    for (; *text_options; text_options++)
        if (option_value(invocation, *text_options))
            return false;
    return isatty(STDOUT_FILENO);
}

void problem_add_picture(const Invocation *invocation, const Puzzle *cube, const Problem *problem,
                         Text *text)
{
    enum { WIDTH = 80, HEIGHT = 21 };
    Look look = command_look(invocation, NULL);
    picture_print(text, &look, WIDTH, HEIGHT, VIEWS_BOTH, cube, &problem->start, NULL);
}
