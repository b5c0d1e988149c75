#include "terminal/tty.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "os/signals.h"
#include "terminal/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    PARTING_PATIENCE = 500, /* Milliseconds. */
};

/* Drags (1002) in SGR's encoding (1006), and bracketed paste (2004). First the scrolling region
 * that curses has set is dropped, as it would not grow with the window. */
static const char modes_on[] = "\033[r\033[?1002h\033[?1006h\033[?2004h";
static const char modes_off[] = "\033[?2026l\033[?2004l\033[?1006l\033[?1002l";

static const struct {
    const char *on, *off;
} optional_modes[TTY_MODE_COUNT] = {
    [TTY_PIXEL_MOUSE] = {"\033[?1016h", "\033[?1016l"},
    [TTY_FOCUS_REPORTS] = {"\033[?1004h", "\033[?1004l"},
    /* The kitty keyboard protocol: a level with event types is pushed, and then popped. A terminal
     * that has the protocol confirms it, by answering the query for its flags. */
    [TTY_KEY_RELEASES] = {"\033[>2u\033[?u", "\033[<u"},
};

static SCREEN *screen;
static char farewell[512]; /* Made ahead, as a signal handler cannot allocate. */
static atomic_bool taken, write_unfinished, switched_on[TTY_MODE_COUNT];
static const char *_Atomic image_clean_up;

static bool write_string(const char *string)
{
    return tty_write(string, strlen(string));
}

bool tty_is_ansi(void)
{
    return strncmp(terminfo_string("cup"), "\033[", 2) == 0;
}

static void take_keys_as_they_come(void)
{
    cbreak();
    noecho();
    /* Curses has no calls for these. def_prog_mode makes it restore them after Ctrl-Z. */
    struct termios settings;
    tcgetattr(STDOUT_FILENO, &settings);
    /* With IXON, Ctrl-S would freeze the picture. */
    settings.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);
    settings.c_oflag &= ~(tcflag_t)OPOST; /* A line feed only goes down. */
    settings.c_lflag &= ~(tcflag_t)IEXTEN;
    /* As a signal, Ctrl-Z would stop a parent such as make at once, and the shell would take the
     * terminal before we had given it back. */
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    /* Without NOFLSH, Ctrl-C would cut an escape sequence in two. */
    settings.c_lflag |= ISIG | NOFLSH;
    tcsetattr(STDOUT_FILENO, TCSANOW, &settings);
    def_prog_mode();
}

static void prepare_farewell(void)
{
    Text text = {0};
    text_add(&text, tty_is_ansi() ? modes_off : "");
    terminfo_add(&text, terminfo_string("sgr0"));
    /* Some terminals lack the second screen that terminfo promises, and there the prompt must go
     * under the game. Row 999 means the last row. */
    text_add(&text, tty_is_ansi() ? "\033[999;1H\033[K" : "");
    snprintf(farewell, sizeof farewell, "%s", text_string(&text));
    text_free(&text);
}

bool tty_open(Error *error)
{
    /* This stops a background job until `fg`. Otherwise we would save, and later restore, the
     * settings of the shell's line editor. */
    tcdrain(STDIN_FILENO);
    /* Left to find the size itself, curses would fill three copies of a window of any size.
     * It draws nothing, so a narrow one will do. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "8", 1);
    /* Curses loads the entry again for itself. */
    char *name = copy_string(termname());
    terminfo_unload();
    screen = newterm(name, stdout, stdin);
    free(name);
    if (!screen)
        return FAIL(error, "curses cannot start on this terminal");
    typeahead(-1); /* libtermkey is the only reader. */
    take_keys_as_they_come();
    curs_set(0);
    prepare_farewell();
    tty_take();
    return true;
}

void tty_close(void)
{
    tty_give_back();
    delscreen(screen);
}

void tty_take(void)
{
    /* After SIGSTOP we never gave the terminal back, but the shell has changed its settings. */
    if (atomic_exchange(&taken, true))
        reset_prog_mode();
    refresh();
    if (tty_is_ansi())
        write_string(modes_on);
    /* Releases are not asked for again, as that would push a second level. */
    for (TtyMode mode = 0; mode < TTY_MODE_COUNT; mode++)
        if (switched_on[mode] && mode != TTY_KEY_RELEASES)
            write_string(optional_modes[mode].on);
}

bool tty_switch(TtyMode mode, bool on)
{
    return atomic_exchange(&switched_on[mode], on) != on &&
           write_string(on ? optional_modes[mode].on : optional_modes[mode].off);
}

void tty_on_leaving(const char *clean_up)
{
    image_clean_up = clean_up;
}

void tty_give_back(void)
{
    if (!atomic_exchange(&taken, false))
        return;
    const char *clean_up = atomic_exchange(&image_clean_up, NULL);
    /* A crash may have cut an image short, and the terminal would take the rest for more of it. */
    if (clean_up && write_unfinished)
        write_string("\033\\");
    if (clean_up)
        write_string(clean_up);
    for (TtyMode mode = 0; mode < TTY_MODE_COUNT; mode++)
        tty_switch(mode, false);
    /* Curses would wait for ever on a terminal that has stopped reading. */
    if (write_string(farewell))
        endwin();
    else
        reset_shell_mode();
}

static bool wait_for_room(int patience)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, patience) != 0;
}

bool tty_write(const char *bytes, size_t length)
{
    write_unfinished = true;
    while (length) {
        if (signals_ending() && !wait_for_room(PARTING_PATIENCE))
            return false;
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= written;
        } else if (errno == EAGAIN) {
            wait_for_room(PARTING_PATIENCE);
        } else if (errno != EINTR) {
            return false;
        }
    }
    write_unfinished = false;
    return true;
}

TtySize tty_size(void)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    /* A serial line has no size. */
    TtySize size = {.width = window.ws_col ? min_int(window.ws_col, MAX_COLUMNS) : USUAL_WIDTH,
                    .height = window.ws_row ? min_int(window.ws_row, MAX_ROWS) : USUAL_HEIGHT};
    if (window.ws_col && window.ws_row)
        size.cell = (PixelSize){window.ws_xpixel / window.ws_col, window.ws_ypixel / window.ws_row};
    /* Curses needs to know the last row, where it leaves the cursor. */
    resize_term(size.height, COLS);
    return size;
}
