/* Tracks how far a puzzle has come along a list of moves (its line), however it is held and by
 * whatever moves it got there. Hints, the guide, drills, the daily, the walk-through and replays
 * all use it. */
#pragma once

#include "teach/plan.h"

typedef struct {
    const Puzzle *puzzle;
    Alg line;        /* Borrowed. Its owner may make it longer. */
    bool any_amount; /* Turning the right layers by a wrong amount does not leave the line. */
    State state;     /* The puzzle as it is. */
    bool is_off;     /* It is nowhere on the line, and what follows is where it last was. */

    size_t index; /* The line's moves that are complete, */
    int steps;    /* and how far the next one has been turned, as in half of a half turn. */
    State before; /* The line's own state after those complete moves. */
    int holding;  /* How the player holds the puzzle, counted from how the line does. */
} Follower;

/* What to show the player next. Its moves, marks and words are for the puzzle as it is held now. */
typedef struct {
    const PlanEntry *entry;
    Alg moves;    /* The entry's. */
    size_t index; /* The current one among them. */
    Move next;    /* What to do now: the current move, or what is left of it. */
    PlanMarks marks;
    /* Above 0 where the player has left a sequence or broken finished work: so many moves lead
     * back. The entry then says what happened, and `moves` is the way back. */
    int undo_count;
    /* Whether the undo key leads back. It no longer does once the player has begun to go back by
     * turning. */
    bool by_undo;
} Hint;

Follower follower_start(const Puzzle *puzzle, const State *start, Alg line);

/* The player has made a move, which may be the one that takes another back. */
void follower_turn(Follower *follower, Move move, bool is_undo);

/* The puzzle has come to this state in some unknown way. */
void follower_jump(Follower *follower, const State *state);

/* Makes or takes back the line's own moves until `index` of them are complete, or all. Adds those
 * turns to `made`, which may be NULL. */
void follower_seek(Follower *follower, size_t index, Alg *made);

bool follower_is_at_end(const Follower *follower);

/* What to do now, as the puzzle is held. The line must not be at its end. */
Move follower_next(const Follower *follower);

/* Whether the move is that one, or a part of it. */
bool follower_expects(const Follower *follower, Move move);

/* The hint for the entry that the next move is in. Release its `moves` with alg_free. */
Hint follower_hint(const Follower *follower, const PlanEntry *entry);
