/* Work done on a thread of its own, so that the screen never waits for it. Any number may run at
 * once, and each ends a terminal_wait with WAKE_WORK when it is done. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Worker Worker;

/* Should return soon after `*cancelled` turns true. */
typedef void (*Work)(void *data, const atomic_bool *cancelled);

/* `data` is the work's alone until it is done. Where no thread can be had, the work is done before
 * this returns. */
Worker *worker_start(Work work, void *data);

/* Once this is true, all that the work wrote can be read. */
bool worker_is_done(const Worker *worker);

/* Asks the work to stop, without waiting for it. */
void worker_cancel(Worker *worker);

/* Waits for the work to end, and frees the worker. NULL is allowed. */
void worker_join(Worker *worker);

/* Whether any worker has finished since this was last asked. */
bool workers_take_finished(void);
