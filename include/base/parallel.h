/* Work shared among threads. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { MAX_JOBS = 256 };

/* The number of processors, from 1 to MAX_JOBS. */
int parallel_processors(void);

/* Calls `work` once for each item below `count`, on up to `jobs` threads, and returns when all are
 * done. Items are handed out in order. `worker` tells the threads apart: it is below `jobs`, and 0
 * on the caller's own, which takes part. Where threads cannot be started, fewer do the work. */
void parallel_for(int jobs, size_t count, void (*work)(void *context, size_t item, int worker),
                  void *context);

/* Starts a thread with as large a stack as the main one usually has. musl would give it 128 KB and
 * macOS 512 KB, which the searches outgrow. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);
