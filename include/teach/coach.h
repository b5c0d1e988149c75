/* Follows a player through a taught solve. The plan is kept for as long as the puzzle is somewhere
 * along it, however it is held and by whatever moves it got there. */
#pragma once

#include "teach/method.h"

typedef struct Coach Coach;

/* Everything, the words too, is true of the puzzle as it is held now. */
typedef struct {
    const PlanEntry *entry;
    Alg moves;    /* The entry's. */
    size_t index; /* The current one among them. */
    Move next;    /* What to do now: the current move, or what is left of a half turn. */
    PlanMarks marks;
    /* Above 0 where the player has left a sequence or broken finished work: so many undos lead
     * back. The entry then says what happened, and its moves are the way back. */
    int undo_count;
} Hint;

/* The teacher must outlive the coach. Make a new coach after a scramble or any other jump. */
Coach *coach_create(const Teacher *teacher, const State *state);
void coach_free(Coach *coach);

/* The player has made (or redone) a move, or has taken this move back. */
void coach_move(Coach *coach, Move move);
void coach_undo(Coach *coach, Move undone);

/* Declines the way back, and plans from where the puzzle is. The coach does so itself once the
 * player has made a few more turns. */
void coach_plan_afresh(Coach *coach);

/* NULL where the puzzle is solved. Valid until the coach is next told something. */
const Hint *coach_hint(const Coach *coach);
