/* A bell that signal handlers and other threads ring to end the main thread's poll(). */
#pragma once

/* Readable from a ring until it is cleared. First called on the main thread. */
int wakeup_descriptor(void);

/* Safe in a signal handler. Does nothing until the descriptor has been asked for. */
void wakeup_ring(void);

void wakeup_clear(void);
