/* The FTO's moves and holds in plain words. */
#include "teach/wording.h"

#include "notation/spelling.h"
#include "puzzles/fto/fto.h"

static void fto_words(const Puzzle *puzzle, Move move, Text *text)
{
    static const char *const corners[] = {
        [FTO_AXIS_T] = "front", [FTO_AXIS_TR] = "top right", [FTO_AXIS_TL] = "top left"};
    move = move_with_amount(puzzle, move, move.amount);
    if (move.axis >= FTO_AXIS_T) {
        text_printf(text, "whole puzzle %s round the %s corner",
                    move.amount == 1    ? "clockwise"
                    : move.amount == -1 ? "anticlockwise"
                                        : "half a turn",
                    corners[move.axis]);
        return;
    }
    Spelling spelling = spelling_by_face(puzzle, move);
    text_printf(text, "%s%s face %s, as you face it",
                move_is_rotation(puzzle, move) ? "all with the "
                : move.first < move.last       ? "2 layers at the "
                : spelling.to                  ? "layer under the "
                                               : "",
                puzzle->faces[spelling_face(puzzle, spelling)].name,
                spelling.amount > 0 ? "clockwise" : "anticlockwise");
}

static void describe_hold(const Puzzle *puzzle, const State *state, Text *text)
{
    text_printf(text, "the corner toward you showing %s on top and %s below",
                colour_name_at(puzzle, state, FTO_U, 0, 0),
                colour_name_at(puzzle, state, FTO_F, 0, 0));
}

#define FRONT_UP "front corner upward"
#define BACK_UP "back corner upward"
#define NEXT_FACE "Keep the same corner on top, and bring the face on the right toward you."

static const FaceHold face_order[FTO_FACES] = {
    {FTO_F, -1,
     "Hold it with any corner on top, and look at a face that touches it. They are the front "
     "corner and the front face.",
     FRONT_UP},
    {FTO_R, -1, NEXT_FACE, FRONT_UP},
    {FTO_U, -1, NEXT_FACE, FRONT_UP},
    {FTO_L, -1, NEXT_FACE, FRONT_UP},
    {FTO_B, -1,
     "Turn it once more, to the first face. Then tip it toward you until the bottom corner is on "
     "top.",
     BACK_UP},
    {FTO_BR, -1, NEXT_FACE, BACK_UP},
    {FTO_D, -1, NEXT_FACE, BACK_UP},
    {FTO_BL, -1, NEXT_FACE, BACK_UP},
};

const Wording fto_wording = {.move = fto_words, .hold = describe_hold, .face_order = face_order};
