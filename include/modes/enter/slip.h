/* The mistakes that people make while following moves on a real puzzle, and where each leaves it.
 */
#pragma once

#include "base/text.h"
#include "teach/plan.h"

/* The moves that someone was following, and how many of them they believe they have made. */
typedef struct {
    const Puzzle *puzzle;
    State start;
    Plan plan;
    size_t made;
} FollowedPlan;

typedef enum {
    SLIP_NONE,
    SLIP_WRONG_WAY,
    SLIP_WRONG_AMOUNT,
    SLIP_WRONG_LAYERS, /* Another face, or too many layers or too few. */
    SLIP_SKIPPED,
    SLIP_DOUBLED,
    SLIP_HELD_WRONGLY,
    SLIP_ALWAYS_WRONG_WAY, /* Every turn of one face, as often happens with the back or bottom. */
    SLIP_AHEAD             /* Moves were made that the screen has not come to. */
} SlipKind;

/* The moves after a slip were made faithfully. */
typedef struct {
    SlipKind kind;
    size_t at, count; /* The plan's moves that it is about. */
    Move instead;     /* What was turned, where that was the wrong way, amount or layers. */
    int holding;      /* For a wrong hold. */
} Slip;

/* `weight` says how likely the slip is beside the others. */
typedef void SlipVisitor(void *data, const Slip *slip, const State *result, float weight);

/* Visits the likely slips, from the latest move to about 200 moves back. */
void slips_visit(const FollowedPlan *followed, SlipVisitor *visit, void *data);

/* Adds what was really turned, from move `slip->at` on. */
void slip_add_moves(const FollowedPlan *followed, const Slip *slip, Alg *moves);

/* Adds a sentence: "Move 7, R', went the wrong way." */
void slip_describe(const FollowedPlan *followed, const Slip *slip, Text *text);
