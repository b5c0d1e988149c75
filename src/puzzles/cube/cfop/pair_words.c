/* Puts a case of F2L into words, from where its two pieces are. */
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/cfop/steps.h"
#include "puzzles/cube/geometry.h"
#include "teach/pattern.h"

#include <stdio.h>

static PlanMarks pair_marks(const Teacher *teacher, PlaceId corner, PlaceId edge)
{
    PlanMarks marks = {.goal = pattern_pieces(teacher, "DFR FR")};
    place_set_add_piece(teacher->puzzle, &marks.piece, corner);
    place_set_add_piece(teacher->puzzle, &marks.piece, edge);
    return marks;
}

/* How many of the algorithm's turns come before its last visit to the slot. */
static size_t pairing_turns(const Teacher *teacher, const Alg *algorithm, State state)
{
    const Puzzle *puzzle = teacher->puzzle;
    size_t pairing = 0, turns = 0;
    bool was_whole = true;
    CfopStage start = cfop_stage(puzzle, &state, (Colour)teacher->first_face);
    for (size_t i = 0; i + 1 < algorithm->count; i++) {
        state_turn(puzzle, &state, algorithm->moves[i]);
        turns += !move_is_rotation(puzzle, algorithm->moves[i]);
        bool is_whole = cfop_stage(puzzle, &state, (Colour)teacher->first_face) >= start;
        if (is_whole && !was_whole)
            pairing = turns;
        was_whole = is_whole;
    }
    return pairing;
}

static const char *const sides[CUBE_FACES] = {
    [FACE_R] = "right", [FACE_F] = "front", [FACE_L] = "left", [FACE_B] = "back"};

static void say_where_corner_is(const Puzzle *puzzle, PlaceId corner, Text *text)
{
    if (piece_touches_face(puzzle, corner, FACE_D))
        text_add(text, "in its slot");
    else if (piece_touches_face(puzzle, corner, FACE_F) &&
             piece_touches_face(puzzle, corner, FACE_R))
        text_add(text, "above its slot");
    else
        text_printf(text, "at the %s %s",
                    sides[piece_touches_face(puzzle, corner, FACE_F) ? FACE_F : FACE_B],
                    sides[piece_touches_face(puzzle, corner, FACE_R) ? FACE_R : FACE_L]);
}

static void say_where_edge_is(const Puzzle *puzzle, PlaceId edge, Text *text)
{
    int side = FACE_R;
    while (!piece_touches_face(puzzle, edge, side))
        side++;
    if (piece_touches_face(puzzle, edge, FACE_U))
        text_printf(text, "at the %s", sides[side]);
    else
        text_add(text, "in its slot");
}

/* `corner` is its sticker of the first colour, and `edge` its sticker of the front's colour. */
static void say_details(const Puzzle *puzzle, PlaceId corner, PlaceId edge, Text *text)
{
    static const char *const facings[CUBE_FACES] = {"up", "right", "you", "down", "left", "away"};
    int face = puzzle->places[edge].face;
    text_add(text, "The corner is ");
    say_where_corner_is(puzzle, corner, text);
    text_printf(text, ", {white} facing %s. The edge is ", facings[puzzle->places[corner].face]);
    text_add(text, piece_touches_face(puzzle, edge, FACE_U) ? "on top " : "");
    say_where_edge_is(puzzle, edge, text);
    if (piece_touches_face(puzzle, edge, FACE_U))
        text_printf(text, ", with the %s centre's colour up.", face == FACE_U ? "front" : "right");
    else
        text_add(text, face == FACE_F ? ", the right way round." : ", flipped.");
}

void describe_pair(const Teacher *teacher, const Step *step, const Case *item, const Alg *algorithm,
                   const State *ready, CaseWords *words)
{
    (void)step;
    const Puzzle *puzzle = teacher->puzzle;
    State target = teacher_target(teacher, ready);
    PlaceId corner = find_sticker(puzzle, ready, &target, pattern_sticker(teacher, "DFR"));
    PlaceId edge = find_sticker(puzzle, ready, &target, pattern_sticker(teacher, "FR"));
    words->marks = pair_marks(teacher, corner, edge);
    words->holding = "Hold its slot at the front right.";

    size_t inserting =
        alg_turn_count(puzzle, algorithm) - pairing_turns(teacher, algorithm, *ready);
    if (inserting < alg_turn_count(puzzle, algorithm))
        snprintf(words->look, sizeof words->look,
                 "Pair the two up; the last %zu turns insert them.", inserting);
    else
        snprintf(words->look, sizeof words->look, "The algorithm puts both in at once.");

    Text text = {0};
    bool by_corner = piece_touches_face(puzzle, corner, FACE_U);
    (by_corner ? say_where_corner_is : say_where_edge_is)(puzzle, by_corner ? corner : edge, &text);
    if (by_corner || piece_touches_face(puzzle, edge, FACE_U))
        snprintf(words->turning, sizeof words->turning, "Turn the top until the %s is %s.",
                 by_corner ? "corner" : "edge", text_string(&text));
    text_clear(&text);
    say_details(puzzle, corner, edge, &text);
    snprintf(words->details, sizeof words->details, "%s\n\n%s\n\nGroup: %s.", text_string(&text),
             words->look, item->group);
    text_free(&text);
}
