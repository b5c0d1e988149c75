/* Bounds on a process that serves someone who is not trusted. Past one, it gets a signal. While the
 * full screen is up, that ends the game in good order (os/signals.h), and the signal is raised
 * again afterwards. At any other time it prints its message and ends the process. */
#pragma once

#include "base/date.h"

#include <signal.h>

/* By which another process asks a confined one to end. */
#define DISMISSAL_SIGNAL SIGUSR1

typedef enum { STOP_IDLE, STOP_PROCESSOR, STOP_MEMORY, STOP_DISMISSED, STOP_COUNT } StopReason;

typedef struct {
    uint64_t memory_bytes;          /* Beyond what the process has now. */
    char messages[STOP_COUNT][256]; /* Whole lines. */
} Confinement;

/* Also makes Ctrl-\ and Ctrl-Z harmless, and forbids core files. */
bool confine(const Confinement *confinement, Error *error);

/* Replaces one of the messages. A signal handler may call it. */
void confine_set_message(StopReason reason, const char *line);

/* Moves the moment, on the steady clock, at which the process is stopped as idle. That also ends a
 * write to a terminal that has stopped reading. */
void confine_idle_until(Milliseconds deadline);

/* Empties the environment but for what says how to draw. */
void confine_environment(void);
