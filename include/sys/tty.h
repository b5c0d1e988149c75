/* The terminal as a device: its line settings, its modes and its bytes. Needs sys/terminfo.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Takes keys as they come, and switches to the full screen with mouse and paste reports. */
void tty_take(void);

/* Undoes that, if it was done. Safe in a signal handler. */
void tty_give_back(void);

/* Asks for the releases of keys, or for no more of them, as tty_give_back does too. True where that
 * took a sequence. */
bool tty_report_releases(bool wanted);

/* Whether the terminal speaks the standard escape sequences, and so skips any that it lacks. */
bool tty_is_ansi(void);

/* False where the terminal has gone, or has stopped reading and the program was asked to end. */
bool tty_write(const char *bytes, size_t length);

void tty_size(int *width, int *height);
