#include "puzzles/cube/three/race.h"

#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum { WORK_BETWEEN_REPORTS = 16384 };

struct Race {
    Budget *budget;
    bool (*task)(const void *context, RaceTask *race_task);
    const void *context;
    atomic_bool cancelled;
    pthread_mutex_t lock; /* Held to change the two below. */
    atomic_size_t winner;
    Path *path;
};

static void report_work(RaceTask *race_task)
{
    Race *race = race_task->race;
    Budget *budget = race->budget;
    uint64_t before = atomic_fetch_add(&budget->spent, race_task->unreported);
    uint64_t after = before + race_task->unreported;
    race_task->unreported = 0;
    bool due = before / WORK_BETWEEN_REPORTS != after / WORK_BETWEEN_REPORTS;
    if (after > budget->limit || (due && search_cancelled(budget->control)))
        race->cancelled = true;
    race_task->stopped = race->cancelled || race->winner < race_task->task;
}

void race_task_spend(RaceTask *race_task, size_t work)
{
    race_task->unreported += work;
    if (race_task->unreported >= WORK_BETWEEN_REPORTS)
        report_work(race_task);
}

static void run_task(void *context, size_t task, int worker)
{
    (void)worker;
    Race *race = context;
    if (race->cancelled || race->winner < task)
        return;
    RaceTask race_task = {.race = race, .task = task};
    if (race->task(race->context, &race_task)) {
        pthread_mutex_lock(&race->lock);
        if (task < race->winner) {
            race->winner = task;
            *race->path = race_task.path;
        }
        pthread_mutex_unlock(&race->lock);
    }
    report_work(&race_task);
}

SearchStatus race_run(Budget *budget, bool deep, size_t count,
                      bool (*task)(const void *context, RaceTask *race_task), const void *context,
                      Path *path)
{
    Race race = {budget, task, context, false, PTHREAD_MUTEX_INITIALIZER, count, path};
    parallel_for(deep && budget->control ? budget->control->jobs : 1, count, run_task, &race);
    pthread_mutex_destroy(&race.lock);
    if (race.winner < count)
        return SEARCH_FOUND;
    return race.cancelled ? SEARCH_CANCELLED : SEARCH_IMPOSSIBLE;
}
