#include "puzzles/cube/reduction/centres.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/steps.h"

#include <stdio.h>

enum { MIXED = -1 };

#define FACE_BIT(face) (1U << (face))
#define SIDES (FACE_BIT(FACE_L) | FACE_BIT(FACE_R))

static const unsigned finished_faces[] = {
    [STAGE_FIRST] = 0,
    [STAGE_OPPOSITE] = FACE_BIT(FACE_D),
    [STAGE_THIRD] = SIDES,
    [STAGE_FOURTH] = SIDES | FACE_BIT(FACE_B),
    [STAGE_LAST_TWO] = SIDES | FACE_BIT(FACE_B) | FACE_BIT(FACE_D),
    [STAGE_DONE] = FACE_BIT(CUBE_FACES) - 1,
};

static const char *const holding_reasons[] = {
    [STAGE_FIRST] = "",
    [STAGE_OPPOSITE] = ", and the finished centre on the bottom",
    [STAGE_THIRD] = ", and the two finished centres left and right",
    [STAGE_FOURTH] = ", the first two centres left and right, and the third at the back",
    [STAGE_LAST_TWO] = ", and the other unfinished centre in front",
};

/* Each face's centre: its one colour, or MIXED. */
typedef struct {
    int colours[CUBE_FACES];
} Centres;

bool is_centre_place(const Puzzle *puzzle, PlaceId place)
{
    return puzzle_piece_at(puzzle, place)->kind == PIECE_CENTRE;
}

PlaceId line_place(const Puzzle *puzzle, CentreLine line, int piece)
{
    return line.is_row ? puzzle_place(puzzle, line.face, line.index, piece)
                       : puzzle_place(puzzle, line.face, piece, line.index);
}

static int centre_colour(const Puzzle *puzzle, const State *state, int face)
{
    int colour = state->stickers[puzzle_place(puzzle, face, 1, 1)];
    for (int row = 1; row <= bar_length(puzzle); row++) {
        const uint8_t *stickers = &state->stickers[puzzle_place(puzzle, face, row, 0)];
        for (int column = 1; column <= bar_length(puzzle); column++)
            if (stickers[column] != colour)
                return MIXED;
    }
    return colour;
}

static Centres centres_of(const Puzzle *puzzle, const State *state)
{
    Centres centres;
    for (int face = 0; face < CUBE_FACES; face++)
        centres.colours[face] = centre_colour(puzzle, state, face);
    return centres;
}

/* The faces whose centres, once the cube is turned to `holding`, are whole and have the colours
 * that a solved cube has when it is turned to `scheme`. */
static unsigned agreeing_faces(const Puzzle *puzzle, const Centres *centres, int holding,
                               int scheme)
{
    unsigned faces = 0;
    for (int face = 0; face < CUBE_FACES; face++) {
        int colour = centres->colours[face];
        int held = puzzle->holdings[holding].face_landing[face];
        if (colour != MIXED && puzzle->holdings[scheme].face_landing[colour] == held)
            faces |= FACE_BIT(held);
    }
    return faces;
}

static bool reaches(unsigned faces, CentreStage stage)
{
    return (faces & finished_faces[stage]) == finished_faces[stage];
}

CentreStage centres_stage(const Teacher *teacher, const State *state)
{
    const Puzzle *puzzle = teacher->puzzle;
    Centres centres = centres_of(puzzle, state);
    CentreStage best = STAGE_FIRST;
    for (int holding = 0; holding < puzzle->holding_count && best < STAGE_DONE; holding++) {
        for (int scheme = 0; scheme < puzzle->holding_count; scheme++) {
            unsigned faces = agreeing_faces(puzzle, &centres, holding, scheme);
            for (CentreStage stage = best + 1; faces != 0 && stage <= STAGE_DONE; stage++)
                if (reaches(faces, stage))
                    best = stage;
        }
    }
    return best;
}

bool face_has_finished_centre(const CentreInProgress *centre, int face)
{
    return (finished_faces[centre->stage] & FACE_BIT(face)) != 0;
}

bool finished_centres_are_whole(const CentreInProgress *centre, const State *state)
{
    for (int face = 0; face < CUBE_FACES; face++)
        if (face_has_finished_centre(centre, face) &&
            centre_colour(centre->puzzle, state, face) == MIXED)
            return false;
    return true;
}

/* The pieces of the centre's colour in each column, then in each row, of a face. */
typedef struct {
    int counts[2][MAX_LAYERS];
} Tally;

static Tally tally_of(const CentreInProgress *centre, const State *state, int face)
{
    Tally tally = {0};
    for (int row = 1; row <= bar_length(centre->puzzle); row++) {
        const uint8_t *stickers = &state->stickers[puzzle_place(centre->puzzle, face, row, 0)];
        for (int column = 1; column <= bar_length(centre->puzzle); column++) {
            tally.counts[false][column] += stickers[column] == centre->colour;
            tally.counts[true][row] += stickers[column] == centre->colour;
        }
    }
    return tally;
}

/* The progress when the top's rows, or its columns, hold so many pieces each. A bar may go in
 * either of two mirrored lines, since the top can be turned half round. No slice can bring in the
 * middle bar of an odd cube, so that one is built first. */
static CentreProgress progress_along(const Puzzle *puzzle, const int *counts, const Tally *top,
                                     const Tally *front)
{
    int length = bar_length(puzzle);
    int middle = length % 2 == 1 ? (length + 1) / 2 : 0;
    CentreProgress progress = {.line.count = -1};
    for (int index = 1; index <= length; index++)
        progress.bars += counts[index] == length && (!middle || counts[middle] == length);
    const Tally *workface = progress.bars == 0 ? top : front;
    for (int index = 1; index <= length; index++) {
        bool needed = counts[index] < length || counts[length + 1 - index] < length;
        if (!needed || (progress.bars == 0 && middle && index != middle))
            continue;
        for (int is_row = 0; is_row < 2; is_row++)
            if (workface->counts[is_row][index] > progress.line.count)
                progress.line = (CentreLine){progress.bars == 0 ? FACE_U : FACE_F, is_row, index,
                                             workface->counts[is_row][index]};
    }
    progress.score = progress.bars * (length + 2) + progress.line.count + 1;
    return progress;
}

CentreProgress centre_progress(const CentreInProgress *centre, const State *state)
{
    const Puzzle *puzzle = centre->puzzle;
    int middle = puzzle->layer_count / 2;
    if (puzzle->layer_count % 2 == 1 &&
        state->stickers[puzzle_place(puzzle, FACE_U, middle, middle)] != centre->colour)
        return (CentreProgress){.score = -1};
    Tally top = tally_of(centre, state, FACE_U);
    if (centre->stage == STAGE_LAST_TWO) {
        CentreProgress progress = {0};
        for (int row = 1; row <= bar_length(puzzle); row++)
            progress.score += top.counts[true][row];
        return progress;
    }
    Tally front = tally_of(centre, state, FACE_F);
    CentreProgress columns = progress_along(puzzle, top.counts[false], &top, &front);
    CentreProgress rows = progress_along(puzzle, top.counts[true], &top, &front);
    return rows.score > columns.score ? rows : columns;
}

static uint8_t top_colour(const Puzzle *puzzle, int scheme)
{
    uint8_t colour = 0;
    while (puzzle->holdings[scheme].face_landing[colour] != FACE_U)
        colour++;
    return colour;
}

static void plan_holding(Planner *planner, const CentreInProgress *centre, int holding)
{
    const Puzzle *puzzle = planner->puzzle;
    const char *colour = sticker_colour_name(puzzle, centre->colour);
    PieceTask task = {0};
    alg_add_holding(puzzle, &task.setup, holding);
    State held = planner->state;
    alg_apply(puzzle, &task.setup, &held);
    CentreProgress progress = centre_progress(centre, &held);
    bool top_stays = puzzle->holdings[holding].face_landing[FACE_U] == FACE_U;
    bool is_odd = puzzle->layer_count % 2 == 1;
    bool for_bar = top_stays && progress.bars > 0;
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        if (!is_centre_place(puzzle, place))
            continue;
        int face = puzzle->places[place].face;
        if ((face == FACE_F || !for_bar) && held.stickers[place] == centre->colour)
            place_set_add(&task.marks.piece, place);
        else if (face == FACE_U && held.stickers[place] != centre->colour)
            place_set_add(&task.marks.goal, place);
    }
    SAY(task.piece, "%s centre", colour);
    SAY(task.aim, "Build the %s centre on top.", colour);
    if (for_bar)
        SAY(task.setup_why,
            "Another side has a better start on the next %s bar. Turn the whole cube to face it.",
            colour);
    else
        SAY(task.setup_why, "Hold the cube with the %s %s %s on top%s.", is_odd ? "fixed" : "best",
            colour, is_odd ? "middle piece" : "line so far", holding_reasons[centre->stage]);
    task_plan(planner, &task);
}

CentreInProgress centre_choose(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    Centres centres = centres_of(puzzle, &planner->state);
    CentreInProgress best = {puzzle, centres_stage(planner->teacher, &planner->state), 0};
    int best_score = -1;
    int best_holding = 0;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = planner->state;
        state_hold(puzzle, &held, holding);
        for (int scheme = 0; scheme < puzzle->holding_count; scheme++) {
            CentreInProgress centre = {puzzle, best.stage, top_colour(puzzle, scheme)};
            if ((centre.stage == STAGE_FIRST && centre.colour != planner->teacher->first_face) ||
                !reaches(agreeing_faces(puzzle, &centres, holding, scheme), centre.stage))
                continue;
            int score = centre_progress(&centre, &held).score;
            if (score > best_score) {
                best = centre;
                best_score = score;
                best_holding = holding;
            }
        }
    }
    plan_holding(planner, &best, best_holding);
    return best;
}

static bool realigns(const Planner *planner, Move move)
{
    State state = planner->state;
    state_turn(planner->puzzle, &state, move);
    for (int face = 0; face < CUBE_FACES; face++)
        if (centre_colour(planner->puzzle, &state, face) == MIXED)
            return false;
    return centres_stage(planner->teacher, &state) == STAGE_DONE;
}

static void plan_realignment(Planner *planner, Move move)
{
    const Puzzle *puzzle = planner->puzzle;
    PieceTask task = {.piece = "centres",
                      .aim = "Line the bars up with their centres.",
                      .why = "The centres are whole but for one slice. Turn it back into line."};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (is_centre_place(puzzle, place) && move_takes(puzzle, move, place))
            place_set_add(&task.marks.piece, place);
    alg_add_by_slices(puzzle, &task.moves, move);
    task_plan(planner, &task);
}

bool centres_realign(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    for (int face = 0; face < CUBE_FACES; face++) {
        for (int last = 1; last <= (puzzle->layer_count - 1) / 2; last++) {
            for (int first = last; first >= 1; first--) {
                for (int steps = -1; steps <= 2; steps++) {
                    Move move = move_of_face(puzzle, face, first, last, steps);
                    if (steps != 0 && realigns(planner, move)) {
                        plan_realignment(planner, move);
                        return true;
                    }
                }
            }
        }
    }
    return false;
}
