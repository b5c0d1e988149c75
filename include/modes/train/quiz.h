/* A question of recognition: which case is this, from its top and two sides? */
#pragma once

#include "modes/train/drill_session.h"

enum { MAX_ANSWERS = 6 };

/* Cases of the set, in its order. */
typedef struct {
    int cases[MAX_ANSWERS];
    int count;
} Answers;

/* The session's present case, and others that it is most easily taken for. */
Answers quiz_answers(DrillSession *session);

/* Whether the drill is that case. A set of the player's own may have one under two names. */
bool quiz_is_right(const DrillSession *session, int index);

/* Whether the sticker is on the top or on one of the two sides that face the player. */
bool quiz_shows(const Puzzle *puzzle, PlaceId place);
