/* A pipe by which signal handlers and other threads end the main thread's poll(). */
#pragma once

/* Readable between wakeup_ring and wakeup_clear. The first call must be on the main thread. */
int wakeup_descriptor(void);

/* Safe in a signal handler. Does nothing until the descriptor has been asked for. */
void wakeup_ring(void);

void wakeup_clear(void);
