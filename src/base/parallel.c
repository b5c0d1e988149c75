#include "base/parallel.h"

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

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    enum { STACK_BYTES = 8 << 20 };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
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
           thread_start(&threads[started], run_worker, &queue))
        started++;
    drain(&queue, 0);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}
