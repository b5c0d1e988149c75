/* The background work that screens have asked for. */
#pragma once

#include "ui/app.h"

typedef struct {
    Job *job;
    JobDone *done;
    void *data;
    void *handle; /* NULL until it is started. */
    bool ordered, cancelled;
} Task;

typedef struct {
    Task *tasks;
    size_t count, capacity;
} Jobs;

/* Calls `done` for those that are over. */
void jobs_collect(App *app);

/* Cancels what can be cancelled, and waits for everything. */
void jobs_close(App *app);
