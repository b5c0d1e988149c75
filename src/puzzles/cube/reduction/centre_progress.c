#include "puzzles/cube/reduction/centre_progress.h"

#include "base/number.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/cube/reduction/steps.h"

enum { MIXED = -1 };

/* Each face's centre: its one colour, or MIXED. */
typedef struct {
    int colours[CUBE_FACES];
} Centres;

bool is_centre_place(const Puzzle *puzzle, PlaceId place)
{
    return puzzle_piece_at(puzzle, place)->kind == PIECE_CENTRE;
}

static int centre_colour(const Puzzle *puzzle, const State *state, int face)
{
    int colour = state->stickers[puzzle_place(puzzle, face, 1, 1)];
    for (int row = 1; row < puzzle->layer_count - 1; row++)
        for (int column = 1; column < puzzle->layer_count - 1; column++)
            if (state->stickers[puzzle_place(puzzle, face, row, column)] != colour)
                return MIXED;
    return colour;
}

static Centres centres_of(const Puzzle *puzzle, const State *state)
{
    Centres centres;
    for (int face = 0; face < CUBE_FACES; face++)
        centres.colours[face] = centre_colour(puzzle, state, face);
    return centres;
}

/* A scheme is a holding of the solved cube: it says which colour belongs on each face. */
static unsigned finished_faces(const Centres *centres, const Holding *scheme)
{
    unsigned faces = 0;
    for (int colour = 0; colour < CUBE_FACES; colour++)
        if (centres->colours[scheme->face_landing[colour]] == colour)
            faces |= 1U << scheme->face_landing[colour];
    return faces;
}

/* The steps that are complete once these faces are. Four centres in a ring count as three, because
 * the last two must be neighbours. */
static int steps_done_by(unsigned faces)
{
    /* U, R and F are as far from D, L and B in the list of faces as U is from D. */
    bool has_opposites = (faces & faces >> FACE_D) != 0;
    unsigned unfinished = ~faces & ((1U << CUBE_FACES) - 1);
    int count = __builtin_popcount(faces);
    if (!has_opposites)
        return min_int(count, OPPOSITE_CENTRE);
    return min_int(count, (unfinished & unfinished >> FACE_D) != 0 ? FOURTH_CENTRE : CENTRE_STEPS);
}

int centre_steps_done(const Teacher *teacher, const State *state)
{
    const Puzzle *puzzle = teacher->puzzle;
    Centres centres = centres_of(puzzle, state);
    int done = 0;
    for (int scheme = 0; scheme < puzzle->holding_count; scheme++)
        done = max_int(done, steps_done_by(finished_faces(&centres, &puzzle->holdings[scheme])));
    return done;
}

NextCentre next_centre(const Teacher *teacher, const State *state, CentreMeasure *measure)
{
    const Puzzle *puzzle = teacher->puzzle;
    Centres centres = centres_of(puzzle, state);
    int done = centre_steps_done(teacher, state);
    NextCentre best = {0};
    int best_score = -CUBE_FACES, middle = puzzle->layer_count / 2;
    for (const Holding *scheme = puzzle->holdings;
         scheme < puzzle->holdings + puzzle->holding_count; scheme++) {
        unsigned finished = finished_faces(&centres, scheme);
        for (int colour = 0; colour < CUBE_FACES; colour++) {
            NextCentre centre = {scheme->face_landing[colour], colour, 0};
            PlaceId fixed = puzzle_place(puzzle, centre.face, middle, middle);
            if (steps_done_by(finished | 1U << centre.face) <= done ||
                (puzzle->has_anchors && state->stickers[fixed] != colour) ||
                (done == FIRST_CENTRE && colour != teacher->first_face))
                continue;
            centre.progress = measure(puzzle, state, centre.face, colour);
            /* The colour settles a tie, so that the choice stays when the cube is turned round. */
            int score = (2 * centre.progress + (centre.face == FACE_U)) * CUBE_FACES - colour;
            if (steps_done_by(finished) == done && score > best_score) {
                best = centre;
                best_score = score;
            }
        }
    }
    return best;
}
