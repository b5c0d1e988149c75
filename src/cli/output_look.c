#include "cli/output_look.h"

#include "cli/session.h"
#include "sys/environment.h"
#include "sys/terminfo.h"

#include <unistd.h>

Look output_look(const Invocation *invocation)
{
    Look look = {.unicode = environment_has_unicode(), .few_glyphs = environment_term_is("linux")};
    if (invocation->colour) {
        look.depth = terminfo_colour_depth();
        /* Colour was asked for, so it is bound for some other terminal than TERM names. */
        if (look.depth == DEPTH_NONE && !isatty(STDOUT_FILENO))
            look.depth = DEPTH_256;
    }
    Settings settings;
    Text mistakes = {0};
    settings_load(&settings, &mistakes);
    settings_apply(&settings, &look);
    text_free(&mistakes);
    return look;
}
