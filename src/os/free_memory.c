#include "os/free_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* The number after `label` at the start of a line, times `unit`; UINT64_MAX where there is none. */
static uint64_t bytes_in_file(const char *path, const char *label, uint64_t unit)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    uint64_t bytes = UINT64_MAX;
    for (char line[128]; bytes == UINT64_MAX && fgets(line, sizeof line, file);) {
        if (strncmp(line, label, strlen(label)) != 0)
            continue;
        char *start = line + strlen(label), *end;
        uint64_t number = strtoull(start, &end, 10);
        if (end != start)
            bytes = number * unit;
    }
    fclose(file);
    return bytes;
}

static uint64_t process_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                               : SIZE_MAX;
}

uint64_t free_memory(void)
{
    uint64_t system = lesser(bytes_in_file("/proc/meminfo", "MemAvailable:", 1024),
                             bytes_in_file("/sys/fs/cgroup/memory.max", "", 1));
    return lesser(system, lesser(process_limit(RLIMIT_AS), process_limit(RLIMIT_DATA)));
}

uint64_t data_memory_in_use(void)
{
    uint64_t bytes = bytes_in_file("/proc/self/status", "VmData:", 1024);
    return bytes == UINT64_MAX ? 0 : bytes;
}
