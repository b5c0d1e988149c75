/* Works out from a player's last moves what they were in the middle of when they asked for a
 * hint. */
#pragma once

#include "teach/teacher.h"

/* Enough for the longest sequence in quarter turns, plus the most stray turns worth taking back. */
enum { MOST_MOVES_READ = 48 };

typedef struct {
    Plan plan;   /* A piece's entries, or one of the guide's sequences. */
    State start; /* Where the plan starts. */
    Alg since;   /* The moves made from there: borrowed from `moves`. */
} LookBack;

/* `moves` have led to `state`. True where the last few have broken a finished step, and either are
 * the first part of a sequence or are better taken back. Release the plan with plan_free. */
bool look_back(const Teacher *teacher, const State *state, const Alg *moves, LookBack *found);
