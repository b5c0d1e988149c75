/* A sitting at the daily race: the attempt, the ghost beside it, and what is read and kept. */
#pragma once

#include "modes/play/attempt.h"
#include "modes/race/race_day.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/playback.h"

typedef enum {
    RACE_WAITING,  /* The position is hidden. */
    RACE_STARTING, /* Still hidden, until the attempt is marked as used and the scramble is found.
                    */
    RACE_RUNNING,  /* Inspection is a part of this. */
    RACE_FINISHED
} RacePhase;

typedef struct {
    App *app;
    const Puzzle *cube;
    RacePhase phase;
    RaceDay day;
    bool is_read; /* Whether `day` has come from the store. */
    Ghost best;   /* The player's best solve, from the records. */

    Alg scramble; /* Backwards it is a solution, so it is never shown here. */
    Computation scrambling;
    bool is_marked; /* While starting: the store has said whether the attempt is ranked. */
    bool is_ranked;
    RecordId early_dnf; /* It stands for the ranked attempt in the records until that ends. */
    Attempt attempt;
    Board board;
    Ghost finished; /* The attempt that has just ended, where it can be a ghost. */

    Ghost ghost;          /* The one to race. */
    bool is_ghost_chosen; /* By the player, so that no suggestion replaces it. */
    Playback playback;
} Race;

/* It must then stay where it is. */
void race_create(Race *race, App *app);
void race_free(Race *race);

/* Waits at a day's race, and reads it again. No attempt may be under way. */
void race_open(Race *race, Day day);

/* Whether the next attempt will be the ranked one, as far as is known. */
bool race_has_ranked_attempt(const Race *race);

/* Takes a copy of the ghost, or none for NULL. No attempt may be under way. */
void race_choose_ghost(Race *race, const Ghost *ghost);

/* Keeps the ghost in a text, and opens its race with it. */
bool race_receive_ghost(Race *race, const char *text, Error *error);

void race_start(Race *race);

/* Call it before each move and each picture. Inspection that runs out starts the clock, and the
 * ghost starts with the clock. Returns when the ghost next moves. */
Milliseconds race_keep_time(Race *race);

/* Call it after each move of the attempt. */
void race_moved(Race *race, Move move);

/* Adds a DNF to the records where the ranked attempt is under way. Giving up does so too. */
void race_keep_dnf(Race *race);
void race_give_up(Race *race);

/* The attempt that has just ended, or else the day's own; NULL where there is none. */
const Ghost *race_ghost_to_share(const Race *race);
void race_copy_ghost(Race *race, GhostName name);
