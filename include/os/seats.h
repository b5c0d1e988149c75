/* Counts running programs without a daemon. A seat is a lock on one byte of a file, so the system
 * frees it however its process ends. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Seats that are counted together. */
typedef struct {
    int64_t first, count;
} SeatRow;

/* Gives a descriptor, or -1. Closing any descriptor of that file frees this process's seats. */
int seats_open(const char *path, Error *error);

/* False where every seat of the row is taken. */
bool seat_take(int seats, SeatRow row);
void seat_leave(int seats, SeatRow row);

/* The seats that other processes have. */
int64_t seats_taken(int seats, SeatRow row);
bool seats_any_taken(int seats, SeatRow row);

/* Sends the signal to the other processes in the row, and returns once they have ended. Those that
 * take more than some seconds are killed. False where one still has its seat. */
bool seats_clear(int seats, SeatRow row, int signal_number);
