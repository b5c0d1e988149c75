/* Runs the real program without a terminal, in a home of its own. */
#pragma once

#include "base/text.h"

#include <jansson.h>

typedef struct {
    int status; /* The exit status, or 128 plus the signal that ended it. */
    Text out, err;
} Run;

/* cmocka setup and teardown: HOME becomes an empty folder, the time zone is UTC, and the XDG
 * variables are unset. */
int home_create(void **unused);
int home_remove(void **unused);
#define test_in_home(name) cmocka_unit_test_setup_teardown(name, home_create, home_remove)

/* The same for tests of today's daily, which must not change under them. In the last two minutes
 * of its day they wait for the next. */
int home_create_for_today(void **unused);
#define test_of_today(name)                                                                        \
    cmocka_unit_test_setup_teardown(name, home_create_for_today, home_remove)

/* The path of a file under the home, valid until the next call. */
const char *home_path(const char *relative);

/* Writes a file under the home, making its folders. */
void home_write(const char *relative, const char *contents);

/* Runs a shell command line in which `cube` is the program under test. The result is valid until
 * the next call. */
const Run *run(const char *format, ...) PRINTF_LIKE(1, 2);

/* The output of a command that must have succeeded without a message. */
const char *quiet_output(const Run *result);
const char *output_of(const char *command);

/* The command must end with this status, and have the message in its standard error. */
const Run *assert_fails(const char *command, int status, const char *message);

/* The one JSON value that a command printed. Release it with json_decref. */
json_t *json_of(const Run *result);
