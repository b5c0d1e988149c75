/* Messages on standard error and answers on standard output. Users' text is made safe here. */
#pragma once

#include "records/exchange/json_values.h"

/* Prints "cube: " and the message on standard error. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);

/* Reports the error, with a caret under its place in `input` where it has one and `input` is not
 * NULL. Returns EXIT_FAILED. */
int report_error(const Error *error, const char *input);

/* Tells, once, why standard output failed, unless its reader has gone. Returns EXIT_FAILED. */
int report_output_failure(int cause);

/* Writes the text to standard output, and releases it. */
void print_text(Text *text);

/* Adds the message as one safe line, after its line and column in `input` where it has a place. */
void error_describe(const Error *error, const char *input, Text *text);
