#include "puzzles/cube/cfop/cfop.h"

#include "teach/reading.h"

CfopSurvey cfop_survey(const Puzzle *puzzle, const State *state, Colour cross)
{
    CfopSurvey survey = {0};
    for (int face = 0; face < CUBE_FACES; face++) {
        survey.centres[face] = state->stickers[puzzle_place(puzzle, face, 1, 1)];
        if (survey.centres[face] == cross)
            survey.bottom = face;
    }
    for (int place = 0; place < puzzle->place_count; place++) {
        int face = puzzle->places[place].face, piece = puzzle_piece_at(puzzle, place)->faces;
        if (state->stickers[place] == survey.centres[face])
            continue;
        survey.wrong[piece] = true;
        survey.wrong_faces |= 1 << face;
        survey.wrong_layers |= piece;
    }
    return survey;
}

static bool cross_is_solved(const CfopSurvey *survey)
{
    for (int side = 0; side < CUBE_FACES; side++)
        if (survey->wrong[1 << survey->bottom | 1 << side])
            return false;
    return true;
}

static int unsolved_pairs(const CfopSurvey *survey)
{
    int count = 0, poles = 1 << survey->bottom | 1 << opposite_face(survey->bottom);
    for (int first = 0; first < CUBE_FACES; first++)
        for (int second = 0; second < first; second++) {
            int edge = 1 << first | 1 << second;
            if (!(edge & poles))
                count += survey->wrong[edge] || survey->wrong[edge | 1 << survey->bottom];
        }
    return count;
}

CfopStage cfop_stage(const Puzzle *puzzle, const State *state, Colour cross)
{
    CfopSurvey survey = cfop_survey(puzzle, state, cross);
    if (!cross_is_solved(&survey))
        return CFOP_NOTHING;
    int unsolved = unsolved_pairs(&survey);
    if (unsolved > 0 || survey.wrong_faces >> opposite_face(survey.bottom) & 1)
        return (CfopStage)(CFOP_LAST_PAIR - unsolved);
    return survey.wrong_faces ? CFOP_ORIENTED : CFOP_PERMUTED;
}

static int steps_done(const Teacher *teacher, const State *state)
{
    return (int)cfop_stage(teacher->puzzle, state, (Colour)teacher->first_face);
}

static const Step *const steps[CFOP_PERMUTED] = {
    STEP_NAMED("Cross"),  STEP_NAMED("Pair 1"), STEP_NAMED("Pair 2"), STEP_NAMED("Pair 3"),
    STEP_NAMED("Pair 4"), STEP_NAMED("OLL"),    STEP_NAMED("PLL")};

const Method cfop_method = {
    .name = CFOP,
    .title = "CFOP, {white} cross",
    .steps = steps,
    .step_count = CFOP_PERMUTED,
    .steps_done = steps_done,
};
