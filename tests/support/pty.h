/* Runs the real program in a pseudo-terminal, with libvterm as the terminal on the other side.
 * Waits end on what the screen shows, and fail the test, printing the screen, if it never does.
 * Use it in a test_in_home. */
#pragma once

#include "base/date.h"
#include "base/text.h"
#include "support/image_terminal.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    int width, height;       /* 80 by 24 unless given. */
    const char *environment; /* Such as "TERM=vt100 LANG=C", over xterm-256color and C.UTF-8. */
    const char *arguments;   /* As a shell would read them after `cube`. */
    const char *command; /* A whole shell command line instead, in which $CUBE is the program. */
    bool mute;           /* The terminal answers no request. */
    ImageTerminalKind images; /* It shows none unless this names a protocol. */
} PtyOptions;

typedef struct {
    pid_t process; /* 0 once it has ended. */
    int status;    /* Then, its exit status, or 128 plus the signal that ended it. */
    int master;
    struct termios first_settings;
    bool mute;
    Text withheld; /* The answers that it would have given while it was mute. */
    VTerm *vterm;
    ImageTerminal images;
    bool alternate_screen, cursor_hidden, mouse_reported;
    Text output;    /* Every byte that the program has written. */
    size_t shown;   /* How many of them the terminal has been given. */
    Text last_view; /* What pty_screen last returned. */
} Pty;

/* For example `pty_start(.arguments = "2x2", .width = 50)`. One runs at a time: starting another
 * frees the last, so a failed test leaves nothing behind. */
#define pty_start(...) pty_start_with((PtyOptions){__VA_ARGS__})
Pty *pty_start_with(PtyOptions options);

/* Ends the program that is running, if any. */
void pty_stop(void);

/* Bytes as typed: "\r" is Enter, "\177" Backspace, "\033[A" Up. */
void pty_type(Pty *pty, const char *bytes);
void pty_paste(Pty *pty, const char *text);

/* Presses and releases the left button on the first place where the screen shows the text. */
void pty_click(Pty *pty, const char *text);

/* To change the font too, set `images.kind.cell` first. */
void pty_resize(Pty *pty, int width, int height);

/* Closes the terminal's side, as a dropped connection does. */
void pty_hang_up(Pty *pty);

/* The screen's text, a line a row, valid until the next call. */
const char *pty_screen(Pty *pty);

VTermScreenCell pty_cell(const Pty *pty, int x, int y);

/* Takes in what comes within `patience`, returning at the first of it. False where nothing did. */
bool pty_read(Pty *pty, Milliseconds patience);

/* Reads until the condition holds. `expected` says what that is, for when it never does. */
void pty_wait_until(Pty *pty, bool (*holds)(Pty *pty, const void *data), const void *data,
                    const char *expected);

/* As in a real terminal, a frame that is marked as one counts only once it is whole. */
void pty_wait_for(Pty *pty, const char *text);
void pty_wait_for_no(Pty *pty, const char *text);

/* The same for bytes that the program has written, whatever they did to the screen. */
void pty_wait_for_output(Pty *pty, const char *bytes);

/* Reads until nothing has come for this long. Prefer to wait for something that the screen shows.
 */
void pty_wait_for_silence(Pty *pty, Milliseconds span);
/* Returns the status, with all of the output read. */
int pty_wait_for_exit(Pty *pty);

/* Whether every mode and setting is as it was before the program started. Images are not counted.
 */
bool pty_is_restored(const Pty *pty);
