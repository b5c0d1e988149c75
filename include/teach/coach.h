/* Follows a player through a taught solve. The plan is kept for as long as the puzzle is somewhere
 * along it, however it is held and by whatever moves it got there. */
#pragma once

#include "teach/follower.h"
#include "teach/method.h"

typedef struct Coach Coach;

/* The teacher must outlive the coach. Make a new coach after a scramble or any other jump. */
Coach *coach_create(const Teacher *teacher, const State *state);
void coach_free(Coach *coach);

/* The player has made a move, which may be the one that takes another back. */
void coach_move(Coach *coach, Move move, bool is_undo);

/* Declines the way back, and plans from where the puzzle is. The coach does so itself once the
 * player has made a few more turns. */
void coach_plan_afresh(Coach *coach);

/* NULL where the puzzle is solved. Valid until the coach is next told something. */
const Hint *coach_hint(const Coach *coach);
