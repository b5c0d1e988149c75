/* The background work that screens have asked for, and the writes that are still to be made. */
#pragma once

#include "ui/app.h"

typedef struct PendingWrite PendingWrite;

typedef struct {
    Job *job;
    JobDone *done;
    void *data;
    PendingWrite *write; /* For app_write. Its task stays in the list until it has succeeded. */
    void *handle;        /* NULL unless it is running. */
    bool uses_store, cancelled;
} Task;

typedef struct {
    Task *tasks; /* In the order asked for. */
    size_t count, capacity;
    bool closing;
} Jobs;

/* Calls `done` for those that are over. Returns whether that may change the picture. */
bool jobs_collect(App *app);

/* When a write that failed or was put off is to be tried, or NEVER. */
Milliseconds jobs_next_retry(const App *app);

/* Cancels what can be cancelled, waits for everything, and gives failed writes a last try. Adds to
 * `farewell` whatever could not be written. */
void jobs_close(App *app, Text *farewell);
