#include "cli/batch.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/report.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

/* How far the other threads may run ahead of one slow line. */
enum { WINDOW = 1024 };

typedef struct {
    LineAnswerer *answer;
    void *context;
    size_t longest;
    bool (*stopped)(void);
    pthread_mutex_t reading, writing;
    pthread_cond_t advanced;
    size_t printed;
    BatchResult result;
    Text waiting[WINDOW]; /* Answers by their line's number; empty until ready. */
} Batch;

static bool read_line(Text *line, size_t longest)
{
    text_clear(line);
    int byte;
    flockfile(stdin);
    while ((byte = getc_unlocked(stdin)) != EOF && byte != '\n') {
        /* A NUL would hide the rest of the line; as a byte that is never text, it is refused. */
        char kept = (char)(byte ? byte : 0xFF);
        if (line->length <= longest)
            text_add_bytes(line, &kept, 1);
    }
    funlockfile(stdin);
    return byte != EOF || line->length > 0;
}

static void deliver(Batch *batch, size_t number, Text answer, bool succeeded)
{
    pthread_mutex_lock(&batch->writing);
    while (number >= batch->printed + WINDOW)
        pthread_cond_wait(&batch->advanced, &batch->writing);
    if (!succeeded && (batch->result.failures++ == 0 || number < batch->result.first_failure))
        batch->result.first_failure = number + 1;
    batch->waiting[number % WINDOW] = answer;
    while (batch->waiting[batch->printed % WINDOW].length)
        print_text(&batch->waiting[batch->printed++ % WINDOW]);
    if ((fflush(stdout) == EOF || ferror(stdout)) && !batch->result.write_error)
        batch->result.write_error = errno;
    pthread_cond_broadcast(&batch->advanced);
    pthread_mutex_unlock(&batch->writing);
}

static void answer_lines(void *context, size_t item, int worker)
{
    (void)item;
    (void)worker;
    Batch *batch = context;
    Text line = {0};
    for (;;) {
        pthread_mutex_lock(&batch->reading);
        bool more = !(batch->stopped && batch->stopped()) && !ferror(stdout) && !feof(stdin) &&
                    !ferror(stdin) && read_line(&line, batch->longest);
        if (ferror(stdin) && !batch->result.read_error)
            batch->result.read_error = errno;
        size_t number = batch->result.lines;
        batch->result.lines += more;
        pthread_mutex_unlock(&batch->reading);
        if (!more)
            break;
        Text answer = {0};
        bool succeeded = batch->answer(batch->context, text_string(&line), &answer);
        text_add(&answer, "\n");
        deliver(batch, number, answer, succeeded);
    }
    text_free(&line);
}

BatchResult batch_answer(LineAnswerer *answer, void *context, int jobs, size_t longest,
                         bool (*stopped)(void))
{
    Batch *batch = allocate(1, sizeof *batch);
    batch->answer = answer;
    batch->context = context;
    batch->longest = longest;
    batch->stopped = stopped;
    pthread_mutex_init(&batch->reading, NULL);
    pthread_mutex_init(&batch->writing, NULL);
    pthread_cond_init(&batch->advanced, NULL);
    parallel_for(jobs, jobs, answer_lines, batch);
    BatchResult result = batch->result;
    pthread_cond_destroy(&batch->advanced);
    pthread_mutex_destroy(&batch->writing);
    pthread_mutex_destroy(&batch->reading);
    free(batch);
    return result;
}
