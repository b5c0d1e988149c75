/* The turns that a player has made since the last good position, and the way back from them. */
#pragma once

#include "notation/notation.h"
#include "teach/coach.h"

/* A zeroed one has not begun. */
typedef struct {
    Alg turns; /* As the puzzle is held now. */
    int undo_count;
    bool left_sequence; /* Whether it began partway through one. */
    MoveName made, wanted;
    size_t unseen_turns; /* Those that had been made when a hint was first asked for. */
    bool turned_back;    /* The player has taken some back by turning, which undo would redo. */
} Detour;

void detour_free(Detour *detour);

/* `left` is the hint that was last shown; it is read only at the detour's first move. */
void detour_extend(const Puzzle *puzzle, Detour *detour, const Hint *left, Move move, bool is_undo);

/* The undos that lead back or, once the player has turned back, the turns. */
int detour_length(const Detour *detour);

/* False where going back would serve the player no better than a fresh plan. `left` is the entry
 * that was being followed, and `steps_done` counts the steps that are still complete. */
bool detour_is_worth_undoing(const Detour *detour, const PlanEntry *left, int steps_done);

/* Adds what happened, and what to do about it. */
void detour_describe(const Teacher *teacher, const Detour *detour, const PlanEntry *left,
                     int steps_done, Text *text);
