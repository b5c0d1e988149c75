/* Seats lie far past 2 GB. */
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64

#include "os/seats.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

/* Milliseconds. */
enum { PATIENCE = 8000, GLANCE = 5 };

static struct flock lock_on(SeatRow row)
{
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = row.first, .l_len = row.count};
}

int seats_open(const char *path, Error *error)
{
    int seats = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (seats < 0)
        error_set(error, 0, 0, "cannot write %s: %s", path, strerror(errno));
    return seats;
}

bool seat_take(int seats, SeatRow row)
{
    for (int64_t seat = row.first; seat < row.first + row.count; seat++) {
        struct flock lock = lock_on((SeatRow){seat, 1});
        if (fcntl(seats, F_SETLK, &lock) == 0)
            return true;
    }
    return false;
}

void seat_leave(int seats, SeatRow row)
{
    struct flock lock = lock_on(row);
    lock.l_type = F_UNLCK;
    fcntl(seats, F_SETLK, &lock);
}

static bool find_holder(int seats, SeatRow row, struct flock *lock)
{
    *lock = lock_on(row);
    return row.count > 0 && fcntl(seats, F_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

bool seats_any_taken(int seats, SeatRow row)
{
    return find_holder(seats, row, &(struct flock){0});
}

/* Counts the seats that are taken, and sends their holders the signal unless it is 0. The system
 * names any one lock in a range, so the parts on both sides of that are searched in turn. */
static int64_t signal_holders(int seats, SeatRow row, int signal_number)
{
    struct flock lock;
    if (!find_holder(seats, row, &lock))
        return 0;
    /* A holder in another container has no number here, and 0 would signal our own group. */
    if (signal_number && lock.l_pid > 0)
        kill(lock.l_pid, signal_number);
    int64_t after = lock.l_start + (lock.l_len ? lock.l_len : row.first + row.count);
    return 1 +
           signal_holders(seats, (SeatRow){row.first, lock.l_start - row.first}, signal_number) +
           signal_holders(seats, (SeatRow){after, row.first + row.count - after}, signal_number);
}

int64_t seats_taken(int seats, SeatRow row)
{
    return signal_holders(seats, row, 0);
}

static bool signal_and_wait(int seats, SeatRow row, int signal_number)
{
    Milliseconds deadline = clock_steady() + PATIENCE;
    int64_t taken = signal_holders(seats, row, signal_number);
    for (; taken && clock_steady() < deadline; taken = seats_taken(seats, row))
        poll(NULL, 0, GLANCE);
    return !taken;
}

bool seats_clear(int seats, SeatRow row, int signal_number)
{
    return signal_and_wait(seats, row, signal_number) || signal_and_wait(seats, row, SIGKILL);
}
