#include "cli/batch.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/report.h"
#include "os/clock.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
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
    char input[READ_SIZE + 1]; /* With a NUL after what it holds. */
    size_t taken, held;        /* Of `input`. */
    bool input_ended;
    bool after_return; /* The last line ended in CR, so an LF that comes next is part of that. */
    atomic_bool has_next_line; /* A whole one has been read, and nobody has taken it yet. */
    pthread_cond_t advanced;
    size_t printed;
    Milliseconds flushed_at;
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
        batch->input[batch->held] = '\0';
        /* A NUL would hide the rest of the line; as a byte that is never text, it is refused. */
        for (char *at = batch->input; (at += strlen(at)) < batch->input + batch->held;)
            *at = '\xFF';
        return size > 0;
    }
    return false;
}

static bool read_line(Batch *batch, Text *line)
{
    text_clear(line);
    batch->has_next_line = false;
    while (batch->taken < batch->held || read_more(batch)) {
        char *start = batch->input + batch->taken;
        bool ends_crlf = batch->after_return && *start == '\n';
        batch->after_return = false;
        if (ends_crlf) {
            batch->taken++;
            continue;
        }
        size_t size = strcspn(start, "\r\n");
        bool end = start[size];
        batch->after_return = start[size] == '\r';
        batch->taken += size + end;
        size_t room = batch->longest + 1 - line->length;
        text_add_bytes(line, start, size < room ? size : room);
        if (end) {
            /* One byte is passed over, which may be the LF of this line's CRLF. */
            batch->has_next_line =
                batch->taken < batch->held && strpbrk(batch->input + batch->taken + 1, "\r\n");
            return true;
        }
    }
    return line->length > 0 && !is_stopped(batch);
}

static void flush(Batch *batch)
{
    if ((fflush(stdout) == EOF || ferror(stdout)) && !batch->result.write_error)
        batch->result.write_error = errno;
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
    /* A write takes longer than an easy line does, so one millisecond's answers share one. */
    Milliseconds now = clock_steady();
    if (!batch->has_next_line || now != batch->flushed_at || ferror(stdout))
        flush(batch);
    batch->flushed_at = now;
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
    /* With less room, the output would often be written in the middle of a line. */
    static char output[READ_SIZE];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    parallel_for(jobs, jobs, answer_lines, batch);
    flush(batch);
    BatchResult result = batch->result;
    pthread_cond_destroy(&batch->advanced);
    pthread_mutex_destroy(&batch->writing);
    pthread_mutex_destroy(&batch->reading);
    free(batch);
    return result;
}
