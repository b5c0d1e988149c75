/* A player's work on a problem. They turn the cube as they hold it, with any moves; what counts is
 * the face turns that those come to, named as the problem was first held. */
#pragma once

#include "modes/daily/problem.h"
#include "modes/history.h"

typedef struct {
    Problem problem;
    History history;
    int holding;
    Alg line; /* The face turns that stand, with turns of one face in a row merged. */
    size_t last_on_solution; /* The most moves of the history that leave it on the problem's own. */
    Alg route;           /* The shortest way known from solved to here. Its inverse is the hint. */
    bool route_is_exact; /* There is proven to be none shorter. */
    int turns;           /* All that were made, also those undone since. */
    int hints;           /* How far along a shortest way the hints have been seen. */
} Quest;

/* A zeroed Quest may be started. */
void quest_start(Quest *quest, const Puzzle *cube, const Problem *problem);
void quest_free(Quest *quest);

void quest_turn(Quest *quest, Move move);

/* Takes back `count` moves, or all that there are. */
void quest_undo(Quest *quest, size_t count);
bool quest_redo(Quest *quest, Move *made);

bool quest_is_solved(const Quest *quest);

/* The next move of the route, as the cube is held. The problem must not be solved. */
Move quest_next_move(const Quest *quest);

/* Counts that move as a hint that has been seen. */
void quest_see_hint(Quest *quest);

/* The undos that lead back to the problem's own solution; 0 while the player is on it. */
size_t quest_undos_back(const Quest *quest);
