/* What benchmarks share: clocks, and one form for a line of results. */
#pragma once

/* Milliseconds, with a fraction. */
double bench_wall(void);
double bench_cpu(void);

void bench_heading(const char *heading);

/* Prints a figure beside the most that it should be. A target of 0 means that there is none. */
void bench_report(const char *what, double figure, const char *unit, double target);

/* The middle of the samples, which it sorts. */
double bench_median(double *samples, int count);

/* The median wall time of a shell command line, less that of starting a shell. As with run(),
 * `cube` is the program under test. */
double bench_command(const char *command, int repeats);
