/* How much more memory this process could use. */
#pragma once

#include <stdint.h>

/* In bytes, without swapping: the least of what the system has available, a container's limit and
 * the process's own limits. Where none of them is known, as much as can be addressed. */
uint64_t free_memory(void);

/* The bytes that count towards this process's RLIMIT_DATA now, or 0 where that is not known. */
uint64_t data_memory_in_use(void);
