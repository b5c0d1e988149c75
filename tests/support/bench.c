#include "support/bench.h"

#include "support/run.h"
#include "support/test.h"

#include <time.h>

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double bench_wall(void)
{
    return milliseconds(CLOCK_MONOTONIC);
}

double bench_cpu(void)
{
    return milliseconds(CLOCK_PROCESS_CPUTIME_ID);
}

void bench_heading(const char *heading)
{
    printf("\n%s\n", heading);
}

void bench_report(const char *what, double figure, const char *unit, double target)
{
    printf("  %-58s %10.*f %-6s", what, figure >= 100 ? 0 : figure >= 1 ? 2 : 4, figure, unit);
    if (target > 0)
        printf(" %s %g", figure <= target ? "within" : "MISSES", target);
    putchar('\n');
    fflush(stdout);
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *samples, int count)
{
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count / 2];
}

static double time_shell(const char *command, int repeats)
{
    double *samples = allocate(repeats, sizeof *samples);
    for (int i = 0; i < repeats; i++) {
        double start = bench_wall();
        const Run *result = run("exec >/dev/null; %s", command);
        samples[i] = bench_wall() - start;
        if (result->status != 0) {
            fprintf(stderr, "%s failed: %s", command, text_string(&result->err));
            exit(EXIT_FAILURE);
        }
    }
    double median = bench_median(samples, repeats);
    free(samples);
    return median;
}

double bench_command(const char *command, int repeats)
{
    enum { SHELL_REPEATS = 9 };
    return time_shell(command, repeats) - time_shell(":", SHELL_REPEATS);
}
