/* Answers the lines of standard input on several threads, and prints the answers in order, each
 * as soon as those before it are out. While lines are waiting, the answers of one millisecond are
 * written together, so an answerer that finds itself slow should flush standard output. */
#pragma once

#include "base/text.h"

/* Adds the answer to a line, without a newline. False marks the batch as failed. */
typedef bool LineAnswerer(void *context, const char *line, Text *answer);

typedef struct {
    size_t lines, failures;
    size_t first_failure;        /* Its line, from 1. */
    int read_error, write_error; /* As errno, which is each thread's own; or 0. */
} BatchResult;

/* A line of more than `longest` bytes reaches `answer` cut to `longest` + 1. No line is read once
 * `stopped`, which may be NULL, is true. */
BatchResult batch_answer(LineAnswerer *answer, void *context, int jobs, size_t longest,
                         bool (*stopped)(void));
