/* How much more memory this process could use. */
#pragma once

#include <stdint.h>

/* In bytes, without swapping: the least of what the system has available, a container's limit and
 * the process's own limits. Where none of them is known, as much as can be addressed. */
uint64_t free_memory(void);
