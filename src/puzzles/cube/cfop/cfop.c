#include "puzzles/cube/cfop/cfop.h"

#include "puzzles/cube/geometry.h"
#include "teach/reading.h"

/* The pieces that do not match their centres, each as the set of faces that it touches. */
typedef struct {
    bool wrong[1 << CUBE_FACES];
    int bottom;
} Survey;

static Survey survey_of(const Puzzle *puzzle, const State *state, Colour cross)
{
    Survey survey = {0};
    uint8_t centres[CUBE_FACES];
    for (int face = 0; face < CUBE_FACES; face++) {
        centres[face] = state->stickers[puzzle_place(puzzle, face, 1, 1)];
        if (centres[face] == cross)
            survey.bottom = face;
    }
    for (int i = 0; i < puzzle->piece_count; i++) {
        const Piece *piece = &puzzle->pieces[i];
        int faces = 0;
        bool wrong = false;
        for (int j = 0; j < piece->place_count; j++) {
            int face = puzzle->places[piece->places[j]].face;
            faces |= 1 << face;
            wrong |= state->stickers[piece->places[j]] != centres[face];
        }
        survey.wrong[faces] = wrong;
    }
    return survey;
}

static bool cross_is_solved(const Survey *survey)
{
    for (int side = 0; side < CUBE_FACES; side++)
        if (survey->wrong[1 << survey->bottom | 1 << side])
            return false;
    return true;
}

static int unsolved_pairs(const Survey *survey)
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

static bool face_is_one_colour(const Puzzle *puzzle, const State *state, int face)
{
    uint8_t centre = state->stickers[puzzle_place(puzzle, face, 1, 1)];
    for (int place = 0; place < puzzle->place_count; place++)
        if (puzzle->places[place].face == face && state->stickers[place] != centre)
            return false;
    return true;
}

CfopStage cfop_stage(const Puzzle *puzzle, const State *state, Colour cross)
{
    Survey survey = survey_of(puzzle, state, cross);
    if (!cross_is_solved(&survey))
        return CFOP_NOTHING;
    int unsolved = unsolved_pairs(&survey);
    if (unsolved > 0 || !face_is_one_colour(puzzle, state, opposite_face(survey.bottom)))
        return (CfopStage)(CFOP_LAST_PAIR - unsolved);
    return state_is_solved(puzzle, state) ? CFOP_PERMUTED : CFOP_ORIENTED;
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
