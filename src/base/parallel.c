#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    void (*work)(void *context, size_t item, int worker);
    void *context;
    size_t count;
    atomic_size_t next_item;
    atomic_int next_worker;
} Queue;

int parallel_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_JOBS ? MAX_JOBS : (int)count;
}

static void drain(Queue *queue, int worker)
{
    for (size_t item = queue->next_item++; item < queue->count; item = queue->next_item++)
        queue->work(queue->context, item, worker);
}

static void *run_worker(void *argument)
{
    Queue *queue = argument;
    drain(queue, queue->next_worker++);
    return NULL;
}

void parallel_for(int jobs, size_t count, void (*work)(void *context, size_t item, int worker),
                  void *context)
{
    Queue queue = {work, context, count, 0, 1};
    pthread_t threads[MAX_JOBS];
    int started = 0;
    while (started + 1 < jobs && started + 1 < MAX_JOBS && (size_t)started + 1 < count &&
           pthread_create(&threads[started], NULL, run_worker, &queue) == 0)
        started++;
    drain(&queue, 0);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}
