#include "puzzles/cube/three/race.h"

#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

enum { WORK_BETWEEN_REPORTS = 16384 };

struct Race {
    Budget *budget;
    bool (*task)(const void *context, Runner *runner);
    const void *context;
    atomic_bool cancelled;
    pthread_mutex_t lock; /* Held to change the two below. */
    atomic_size_t winner;
    Path *path;
};

static void report_work(Runner *runner)
{
    Race *race = runner->race;
    Budget *budget = race->budget;
    uint64_t before = atomic_fetch_add(&budget->spent, runner->unreported);
    uint64_t after = before + runner->unreported;
    runner->unreported = 0;
    bool due = before / WORK_BETWEEN_REPORTS != after / WORK_BETWEEN_REPORTS;
    if (after > budget->limit || (due && search_cancelled(budget->control)))
        race->cancelled = true;
    runner->stopped = race->cancelled || race->winner < runner->task;
}

void runner_spend(Runner *runner, size_t work)
{
    runner->unreported += work;
    if (runner->unreported >= WORK_BETWEEN_REPORTS)
        report_work(runner);
}

static void run_task(void *context, size_t task, int worker)
{
    (void)worker;
    Race *race = context;
    if (race->cancelled || race->winner < task)
        return;
    Runner runner = {.race = race, .task = task};
    if (race->task(race->context, &runner)) {
        pthread_mutex_lock(&race->lock);
        if (task < race->winner) {
            race->winner = task;
            *race->path = runner.path;
        }
        pthread_mutex_unlock(&race->lock);
    }
    report_work(&runner);
}

SearchStatus race_run(Budget *budget, bool deep, size_t count,
                      bool (*task)(const void *context, Runner *runner), const void *context,
                      Path *path)
{
    Race race = {budget, task, context, false, PTHREAD_MUTEX_INITIALIZER, count, path};
    parallel_for(deep && budget->control ? budget->control->jobs : 1, count, run_task, &race);
    pthread_mutex_destroy(&race.lock);
    if (race.winner < count)
        return SEARCH_FOUND;
    return race.cancelled ? SEARCH_CANCELLED : SEARCH_IMPOSSIBLE;
}
