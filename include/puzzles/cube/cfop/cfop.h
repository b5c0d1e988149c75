/* How far a 3x3 has come by CFOP, the method of most speedcubers. */
#pragma once

#include "model/state.h"
#include "puzzles/cube/geometry.h"
#include "teach/step.h"

typedef enum {
    CFOP_NOTHING,
    CFOP_CROSS,
    CFOP_FIRST_PAIR,
    CFOP_SECOND_PAIR,
    CFOP_THIRD_PAIR,
    CFOP_LAST_PAIR,
    CFOP_ORIENTED,
    CFOP_PERMUTED
} CfopStage;

/* What does not match the centres. A set of faces has a bit for each. */
typedef struct {
    uint8_t centres[CUBE_FACES];
    int bottom;                    /* The face whose centre has the cross's colour. */
    bool wrong[1 << CUBE_FACES];   /* For each piece, by the set of faces that it touches. */
    int wrong_faces, wrong_layers; /* The sets with a wrong sticker, and with a wrong piece. */
} CfopSurvey;

CfopSurvey cfop_survey(const Puzzle *puzzle, const State *state, Colour cross);

/* The last stage that is complete with all before it, for a cross of that colour on any side. */
CfopStage cfop_stage(const Puzzle *puzzle, const State *state, Colour cross);

/* Its name among a puzzle's methods. */
#define CFOP "cfop"

/* The stages as steps, for reading a solve. The methods that teach CFOP are in steps.h. */
extern const Method cfop_method;
