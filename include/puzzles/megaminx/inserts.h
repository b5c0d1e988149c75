/* Between the star and the last layer, every piece goes in as on a 3x3: from the top face, into a
 * slot at the front right. */
#pragma once

#include "puzzles/megaminx/steps.h"

#define CORNER_FROM_RIGHT "R U R'"
#define CORNER_FROM_FRONT "F' U' F"
#define CORNER_FROM_TOP "R U2 R' U' R U R'"
#define RIGHT_INSERT "U R U' R' U' F' U F"
#define LEFT_INSERT "U' F' U F U R U' R'"

/* The rules for single turns, in the same words on the guide's pages and in the hints. */
#define FROM_FAR_AWAY                                                                              \
    "The piece is on the B or the DL face. Turn that face until the piece is on BL, the {yellow} " \
    "face."
#define FROM_BEHIND                                                                                \
    "The piece is on the L, the BR or the BL face. Turn that face until the piece is on top."
#define INTO_POSITION "Turn the top until the piece is ready to go in at the front right."
#define OUT_OF_THE_WAY "Turn the top to move the piece off the face that is about to turn."
#define RAISE_ITS_PLACE                                                                            \
    "Turn the face above its place one click, to raise that place to just under the top."
#define RAISE_THE_PIECE "Turn the face above it one click, to raise it to just under the top."
#define LOWER_AGAIN "Turn the raised face back, which mends the rings below."

/* A step's `plan_next`, for whichever ring is the first that is not complete. */
void plan_insert(Planner *planner);
