/* The daily race's position, and a ghost: a recorded solve that turns beside the player. */
#pragma once

#include "records/record.h"

enum {
    MAX_GHOST_MOVES = 2500, /* A longer solve keeps its time, but leaves no ghost. */
    MAX_GHOST_NAME = 24     /* Bytes. */
};

/* Each position of the 3x3 is equally likely. It depends on the day alone, and never changes. */
State race_position(const Puzzle *cube, Day day);

/* It is safe to show, and may be empty. */
typedef struct {
    char text[MAX_GHOST_NAME + 1];
} GhostName;

/* Makes any text safe, and cuts it to fit. */
GhostName ghost_name(const char *text);

typedef enum {
    GHOST_SHARED,   /* Someone's text was pasted. */
    GHOST_RIVAL,    /* Another player's ranked attempt on this host. */
    GHOST_OWN,      /* The player's own attempt at this race. */
    GHOST_OWN_BEST, /* The player's best solve, of whatever scramble. */
} GhostOrigin;

/* A zeroed Ghost is none. */
typedef struct {
    GhostOrigin origin;
    Day day;
    GhostName name;
    bool is_practice;
    State start;
    TimedMoves moves; /* They solve `start`. */
} Ghost;

static inline bool ghost_exists(const Ghost *ghost)
{
    return ghost->moves.alg.count > 0;
}

/* Fills in `start` and `moves`. False where the moves are too many, or do not solve the scramble.
 */
bool ghost_read_record(const Puzzle *cube, const Record *record, Ghost *ghost);

bool ghost_ends_solved(const Puzzle *cube, const Ghost *ghost);

/* Cut to hundredths. The ghost must exist. */
Result ghost_time(const Ghost *ghost);

/* Whether the two are the same person's same solve. */
bool ghost_equal(const Ghost *a, const Ghost *b);

/* Whose it is, for people: "Ann", "You", "Your best". */
const char *ghost_owner(const Ghost *ghost);

Ghost ghost_copy(const Ghost *ghost);
void ghost_free(Ghost *ghost);
