/* The full screen: events in, canvases out. One may be open at a time, and the terminal is left as
 * it was found whatever ends the program. */
#pragma once

#include "base/date.h"
#include "base/error.h"
#include "base/event.h"
#include "render/canvas.h"
#include "render/palette.h"

typedef struct Terminal Terminal;

typedef struct {
    ColourDepth depth; /* What it can show, or none under NO_COLOR. */
    bool unicode;      /* Without it, only ASCII may be drawn. */
    bool few_glyphs;   /* As in Look. */
    bool remote;       /* Reached over SSH. */
} TerminalTraits;

typedef struct {
    int width, height;
} TerminalSize;

/* Why a wait ended. */
typedef enum {
    WAKE_EVENT,
    WAKE_LONG_PASTE, /* A paste of more than MAX_ALG_BYTES was thrown away. */
    WAKE_RESIZE,     /* Ask for the size and draw again. */
    WAKE_RESUME,     /* The same, on coming back from Ctrl-Z. */
    WAKE_QUIT,       /* A hang-up, Ctrl-C or a request to end: save, then close. */
    WAKE_WORK,       /* One or more workers are done. */
    WAKE_READY,      /* terminal_is_ready has turned true. */
    WAKE_DEADLINE,
    WAKE_GRAPHICS, /* terminal_update_look has something new to say: draw again. */
} Wake;

/* NULL, with the reason, where input or output is no terminal or the cursor cannot be placed. */
Terminal *terminal_open(Error *error);

/* Gives the terminal back. Returns the signal behind a WAKE_QUIT, or 0. */
int terminal_close(Terminal *terminal);

TerminalTraits terminal_traits(const Terminal *terminal);

/* The cells that we use: no more than terminal/tty.h allows, nor than 7680x4320 pixels hold. */
TerminalSize terminal_size(const Terminal *terminal);

/* Fills in what a Look says about pixels. That changes as the terminal's answers arrive, with its
 * font, and when the link proves too slow. */
void terminal_update_look(const Terminal *terminal, Look *look);

/* Whether the terminal could show pixels, but gets cells because of its link. */
bool terminal_is_too_slow_for_pixels(const Terminal *terminal);

/* Sleeps until something happens or the steady clock reaches `deadline`, which may be NEVER or
 * past. Input comes before a deadline that has passed. Fills in `event` for WAKE_EVENT. */
Wake terminal_wait(Terminal *terminal, Milliseconds deadline, Event *event);

/* Whether the next wait has input to give at once, so that a frame drawn now would be stale. */
bool terminal_has_input(Terminal *terminal);

/* Whether the link has delivered enough of the past frames to take another. Where it has not, a
 * WAKE_READY will follow. */
bool terminal_is_ready(Terminal *terminal);

/* Whether a remote link has proved too slow to carry motion at this size of window. */
bool terminal_is_slow(const Terminal *terminal);

/* Shows a canvas of the terminal's size. Sends nothing where nothing changed. */
void terminal_present(Terminal *terminal, const Canvas *canvas);

/* Asks less often whether the frames have arrived. Each answer costs sshd as much as a key does. */
void terminal_spare_probes(Terminal *terminal, bool spares);

/* Asks the terminal to put the text on the player's clipboard. Not all do, and none says. */
void terminal_copy(Terminal *terminal, const char *text);

/* Asks for EVENT_KEY_UP, which not all terminals have. It changes how some keys are sent, so ask
 * only for the moments when a release matters. */
void terminal_report_releases(Terminal *terminal, bool wanted);
