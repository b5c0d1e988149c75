/* Signals while the full screen is up. Most only set a flag and wake the main thread (os/wakeup.h).
 * A crash cannot wait for that, so its handler restores the terminal itself. */
#pragma once

#include <stdbool.h>

typedef enum { NOTE_RESIZED, NOTE_SUSPEND, NOTE_CONTINUED, NOTE_COUNT } SignalNote;

/* `rescue` is called from a handler before a crash ends the program. */
void signals_catch(void (*rescue)(void));

/* Puts back the handlers that were there before. */
void signals_release(void);

/* Whether that signal has come since this was last asked. */
bool signals_take(SignalNote note);

/* The first signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops this process, or its whole job as Ctrl-Z would have, and returns once it is continued. */
void signals_stop(bool whole_job);
