#include "cli/batch.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/report.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How far the other threads may run ahead of one slow line. */
enum { WINDOW = 1024 };

enum { READ_SIZE = 1 << 16, MILLISECONDS_BETWEEN_LOOKS = 100 };

typedef struct {
    LineAnswerer *answer;
    void *context;
    size_t longest;
    bool (*stopped)(void);
    pthread_mutex_t reading, writing;
    char input[READ_SIZE];
    size_t taken, held; /* Of `input`. */
    bool input_ended;
    bool after_return; /* The last line ended in CR, so an LF that comes next is part of that. */
    pthread_cond_t advanced;
    size_t printed;
    BatchResult result;
    Text waiting[WINDOW]; /* Answers by their line's number; empty until ready. */
} Batch;

static bool is_stopped(const Batch *batch)
{
    return batch->stopped && batch->stopped();
}

/* The wait is broken now and then, so that a stopped batch ends without another line. */
static bool read_more(Batch *batch)
{
    while (!batch->input_ended && !is_stopped(batch)) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        int ready = poll(&input, 1, batch->stopped ? MILLISECONDS_BETWEEN_LOOKS : -1);
        ssize_t size = ready > 0 ? read(STDIN_FILENO, batch->input, READ_SIZE) : -1;
        if (ready == 0 || (size < 0 && (errno == EINTR || errno == EAGAIN)))
            continue;
        batch->result.read_error = size < 0 ? errno : 0;
        batch->input_ended = size <= 0;
        batch->taken = 0;
        batch->held = size > 0 ? (size_t)size : 0;
        return size > 0;
    }
    return false;
}

static bool read_line(Batch *batch, Text *line)
{
    text_clear(line);
    while (batch->taken < batch->held || read_more(batch)) {
        char *start = batch->input + batch->taken;
        bool ends_crlf = batch->after_return && *start == '\n';
        batch->after_return = false;
        if (ends_crlf) {
            batch->taken++;
            continue;
        }
        size_t size = 0, left = batch->held - batch->taken;
        /* A NUL would hide the rest of the line; as a byte that is never text, it is refused. */
        for (; size < left && start[size] != '\n' && start[size] != '\r'; size++)
            if (start[size] == '\0')
                start[size] = '\xFF';
        bool end = size < left;
        batch->after_return = end && start[size] == '\r';
        batch->taken += size + end;
        size_t room = batch->longest + 1 - line->length;
        text_add_bytes(line, start, size < room ? size : room);
        if (end)
            return true;
    }
    return line->length > 0 && !is_stopped(batch);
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
        bool more = !is_stopped(batch) && !ferror(stdout) && read_line(batch, &line);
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
