/* Follows a player through a taught solve. The plan is kept for as long as the puzzle is somewhere
 * along it, however it is held and by whatever moves it got there. */
#pragma once

#include "teach/follower.h"
#include "teach/teacher.h"

typedef struct Coach Coach;

/* The teacher must outlive the coach. `moves` are the player's latest, which led to the state;
 * where they broke finished work, the first hint is about that. Make a new coach whenever the state
 * changes in any other way than by a move. */
Coach *coach_create(const Teacher *teacher, const State *state, const Alg *moves);
void coach_free(Coach *coach);

/* The player has made a move, which may be the one that takes another back. There must be a hint.
 */
void coach_move(Coach *coach, Move move, bool is_undo);

/* Gives up the plan after a slip, so that the next one starts from where the puzzle is. The coach
 * does so itself once the player has made a few more turns. */
void coach_drop_plan(Coach *coach);

/* Plans the next piece, where there is no hint. On a big cube this and coach_create take some
 * milliseconds; the other functions are always quick. */
void coach_plan(Coach *coach);

/* NULL where the puzzle is solved, or where coach_plan is due. Valid until the coach changes. */
const Hint *coach_hint(const Coach *coach);
