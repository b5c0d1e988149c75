/* How far a big cube's centres have come. They are built one at a time on the top face, in bars:
 * rows or columns of the centre. The first bar is joined in place and the others on the front. */
#pragma once

#include "teach/step.h"

typedef enum {
    STAGE_FIRST,
    STAGE_OPPOSITE, /* The first is on the bottom. */
    STAGE_THIRD,    /* The first two are left and right. */
    STAGE_FOURTH,   /* The third is at the back. */
    STAGE_LAST_TWO, /* The fourth is at the back, and the third on the bottom. */
    STAGE_DONE
} CentreStage;

/* The centre that is being built on top. */
typedef struct {
    const Puzzle *puzzle;
    CentreStage stage;
    uint8_t colour;
} CentreInProgress;

/* A row or column of a face's centre, and how many of its pieces have the centre's colour. */
typedef struct {
    int face;
    bool is_row;
    int index, count;
} CentreLine;

typedef struct {
    int bars;        /* Whole ones on top, side by side. */
    CentreLine line; /* The longest start on a bar that the top still needs. */
    int score; /* It rises with each piece and each bar, and is -1 where nothing can be built. */
} CentreProgress;

static inline int bar_length(const Puzzle *puzzle)
{
    return puzzle->layer_count - 2;
}

bool is_centre_place(const Puzzle *puzzle, PlaceId place);

/* The pieces of a line count from 1. */
PlaceId line_place(const Puzzle *puzzle, CentreLine line, int piece);

/* However the cube is held. */
CentreStage centres_stage(const Teacher *teacher, const State *state);

/* Turns the cube to where the work is furthest on, with an entry that says so. */
CentreInProgress centre_choose(Planner *planner);

/* Whether the stage's holding has a finished centre on this face. */
bool face_has_finished_centre(const CentreInProgress *centre, int face);

/* Whether each finished centre is still whole. */
bool finished_centres_are_whole(const CentreInProgress *centre, const State *state);

CentreProgress centre_progress(const CentreInProgress *centre, const State *state);

/* Where one turn of inner layers makes every centre whole, as after a slice that was not turned
 * back, plans that turn. */
bool centres_realign(Planner *planner);
