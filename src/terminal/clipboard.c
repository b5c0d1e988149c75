#include "terminal/clipboard.h"

#include "os/child.h"
#include "os/environment.h"
#include "terminal/base64.h"

#include <string.h>
#include <sys/wait.h>

/* screen prints whatever a control string holds beyond its buffer, which is 256 bytes or more. */
enum { SCREEN_STRING_BYTES = 250 };

/* As it is first set up, tmux drops both forms of the request, but copies for its own commands. */
static void ask_tmux(const char *text)
{
    static const char *const command[] = {"tmux", "load-buffer", "-w", "-", NULL};
    pid_t process = child_start(command, text, strlen(text));
    if (process)
        waitpid(process, NULL, 0);
}

void clipboard_copy(const char *text, Text *output)
{
    Text request = {0};
    text_add(&request, "\033]52;c;");
    base64_add(&request, text, strlen(text));
    text_add(&request, "\a");

    bool in_tmux = *environment_value("TMUX");
    /* A tmux on the far side of SSH may call itself screen, so that gets the plain form too. */
    bool maybe_screen = !in_tmux && (*environment_value("STY") || environment_term_is("screen"));
    if (!maybe_screen || request.length <= SCREEN_STRING_BYTES)
        text_add(output, request.bytes);
    for (size_t at = 0; maybe_screen && at < request.length; at += SCREEN_STRING_BYTES)
        text_printf(output, "\033P%.*s\033\\", SCREEN_STRING_BYTES, request.bytes + at);
    if (in_tmux || environment_term_is("tmux"))
        text_printf(output, "\033Ptmux;\033%s\033\\", request.bytes);
    if (in_tmux)
        ask_tmux(text);
    text_free(&request);
}
