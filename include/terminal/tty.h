/* The terminal as a device. Curses opens and closes the full screen and owns the line's settings;
 * the cells in between are sent by terminal/painter.h. Needs terminal/terminfo.h to have loaded an
 * entry. */
#pragma once

#include "terminal/graphics.h"

/* Of a larger window, only the top left corner is used. Memory and time grow with the cells. */
enum { MAX_COLUMNS = 640, MAX_ROWS = 200 };

typedef struct {
    int width, height; /* In cells, within the limits above. */
    PixelSize cell;    /* Zeros where the window's size is not given in pixels too. */
} TtySize;

/* Takes keys as they come, and switches to the full screen with mouse and paste reports. */
bool tty_open(Error *error);
void tty_close(void);

/* Leaves the full screen for now, if it is on. A signal handler may call this. */
void tty_give_back(void);
void tty_take(void);

typedef enum { TTY_PIXEL_MOUSE, TTY_FOCUS_REPORTS, TTY_KEY_RELEASES, TTY_MODE_COUNT } TtyMode;

/* Giving the terminal back switches them all off. False where it was that way already. */
bool tty_switch(TtyMode mode, bool on);

/* Names what takes our images off the screen, to be sent first when the terminal is given back.
 * The string must be a constant. */
void tty_on_leaving(const char *clean_up);

/* Whether the terminal speaks the standard escape sequences, and so skips any that it lacks. */
bool tty_is_ansi(void);

/* False where the terminal has gone, or has stopped reading and the program was asked to end. */
bool tty_write(const char *bytes, size_t length);

/* Reads the size, and tells curses of it. */
TtySize tty_size(void);
