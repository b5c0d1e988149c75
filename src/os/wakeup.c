#include "os/wakeup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <unistd.h>

/* The pipe is never closed, because a worker may write to it after the terminal has been closed. */
static int read_end = -1;
static atomic_int write_end = -1;

int wakeup_descriptor(void)
{
    int ends[2];
    if (read_end < 0 && pipe(ends) == 0) {
        for (int end = 0; end < 2; end++) {
            fcntl(ends[end], F_SETFL, O_NONBLOCK);
            fcntl(ends[end], F_SETFD, FD_CLOEXEC);
        }
        read_end = ends[0];
        write_end = ends[1];
    }
    return read_end;
}

void wakeup_ring(void)
{
    int interrupted_errno = errno;
    /* If the pipe is full, the main thread is about to wake anyway. */
    if (write(write_end, "", 1) < 0)
        errno = interrupted_errno;
}

void wakeup_clear(void)
{
    char rings[64];
    for (ssize_t count = sizeof rings; count == sizeof rings;)
        count = read(read_end, rings, sizeof rings);
}
