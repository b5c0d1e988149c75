/* Runs the real program without a terminal, in a home of its own. */
#pragma once

#include "base/text.h"

typedef struct {
    int status; /* The exit status, or 128 plus the signal that ended it. */
    Text out, err;
} Run;

/* cmocka setup and teardown: HOME becomes an empty folder, and the XDG variables are unset. */
int home_create(void **unused);
int home_remove(void **unused);
#define test_in_home(name) cmocka_unit_test_setup_teardown(name, home_create, home_remove)

/* The path of a file under the home, valid until the next call. */
const char *home_path(const char *relative);

/* Writes a file under the home, making its folders. */
void home_write(const char *relative, const char *contents);

/* Runs a shell command line in which `cube` is the program under test. The result is valid until
 * the next call. */
const Run *run(const char *format, ...) PRINTF_LIKE(1, 2);
