/* The faces' names, the face being painted, the net, what to do, and the colours' counts. */
#include "teach/wording.h"
#include "ui/screens/enter/face_layout.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static Marks marks_of(const RealPuzzle *real)
{
    const bool *suspects = real_puzzle_suspects(real);
    const Piece *to_check = real_puzzle_piece_to_check(real);
    Marks marks = {0};
    for (int place = 0; place < real->puzzle->place_count; place++)
        if (to_check ? puzzle_piece_at(real->puzzle, place) == to_check
                     : real->phase == REAL_PUZZLE_IMPOSSIBLE && suspects[place])
            marks.places[place] = MARK_SUSPECT;
    return marks;
}

static void go_to_face(void *self, int order)
{
    RealPuzzle *real = ((Enter *)self)->real;
    painting_move_faces(&real->painting,
                        order - painting_order_of(real->puzzle, painting_face(&real->painting)));
    real_puzzle_changed(real);
}

static void flow_faces(Flow *flow, const RealPuzzle *real)
{
    const Pen current = {INK_ACCENT, INK_TEXT, TEXT_BOLD | TEXT_UNDERLINE};
    for (int order = 0; order < real->puzzle->face_count; order++) {
        int face = painting_face_at(real->puzzle, order);
        char label[16];
        /* Twelve names would not fit, and those of two words would run together. */
        snprintf(label, sizeof label, "%s",
                 real->puzzle->face_count > CUBE_COLOURS ? real->puzzle->faces[face].symbol
                                                         : real->puzzle->faces[face].name);
        label[0] = (char)toupper((unsigned char)label[0]);
        Pen pen = face == painting_face(&real->painting) ? current : PEN_DIM;
        Rect cells = flow_word(flow, pen, label);
        if (!rect_is_empty(cells))
            app_hot(flow->app, cells, go_to_face, order);
        flow_gap(flow, 1);
    }
}

static void flow_colours(Flow *flow, const RealPuzzle *real)
{
    int wanted = puzzle_face_size(real->puzzle);
    for (int face = 0; face < real->puzzle->face_count; face++) {
        int count = painting_count(&real->painting, face);
        char tally[16];
        snprintf(tally, sizeof tally, count > wanted ? "%2d! " : " %-3d", count);
        flow_colour(flow, real->puzzle->faces[face].colour,
                    count > wanted    ? PEN_BAD
                    : count == wanted ? PEN_GOOD
                                      : PEN_TEXT,
                    tally);
    }
}

static void flow_instructions(Flow *flow, const RealPuzzle *real)
{
    const Puzzle *puzzle = real->puzzle;
    int face = painting_face(&real->painting);
    int left = painting_count(&real->painting, UNPAINTED);
    Text holding = {0};
    (real->is_entering_piece ? painting_describe_hold
                             : painting_describe_turn_to_face)(&real->painting, &holding);
    flow_text(flow, PEN_ACCENT, "Face %d of %d · the %s", painting_order_of(puzzle, face) + 1,
              puzzle->face_count, puzzle->faces[face].name);
    flow_text(flow, PEN_DIM, " · %d to go\n", left);
    flow_text(flow, PEN_TEXT, "%s\n", text_string(&holding));
    flow_space(flow, 2);
    flow_text(flow, PEN_DIM,
              real->is_entering_piece ? "Type or click the marked sticker's colour.\n"
                                      : "Type or click its colours, row by row.\n");
    text_free(&holding);
}

/* Names only the first fault, and leaves out the counts of colours, which are on the screen
 * already. */
static void flow_fault(Flow *flow, const RealPuzzle *real)
{
    const char *faults = real->flaw.error.message;
    if (real->flaw.kind == FLAW_COLOUR_COUNT)
        flow_text(flow, PEN_TEXT, "a %s has %d stickers of each colour.\n", real->puzzle->name,
                  puzzle_face_size(real->puzzle));
    else
        flow_text(flow, PEN_TEXT, "%.*s.\n", (int)strcspn(faults, ";"), faults);
}

static void flow_check(Flow *flow, const RealPuzzle *real, const Piece *piece)
{
    const Puzzle *puzzle = real->puzzle;
    Text typo = {0}, question = {0};
    remedy_describe_typo(puzzle, &real->remedy, &typo);
    text_printf(&question, "Held as at first, is the marked %s", piece_kind_name(piece->kind));
    for (int i = 0; i < piece->place_count; i++) {
        PlaceId place = piece->places[i];
        text_printf(&question, "%s %s on the %s",
                    i == 0                       ? ""
                    : i + 1 < piece->place_count ? ","
                                                 : " and",
                    sticker_colour_name(puzzle, real->reviewed.stickers[place]),
                    puzzle->faces[puzzle->places[place].face].name);
    }
    flow_text(flow, PEN_WARNING, "That cannot be. ");
    flow_text(flow, PEN_TEXT, "%s\n", text_string(&typo));
    flow_text(flow, PEN_ACCENT, "Check %d of %d\n", real->checks_passed + 1, real->check_count);
    flow_text(flow, PEN_BOLD, "%s?\n", text_string(&question));
    flow_action(flow, "accept", "yes");
    flow_action(flow, "enter-again", "no, enter it again");
    text_free(&typo);
    text_free(&question);
}

/* This advice is not in bold, because following it after a mere typo would make the puzzle
 * unsolvable. */
static void flow_last_resort(Flow *flow, const RealPuzzle *real)
{
    Text advice = {0};
    remedy_describe_by_hand(real->puzzle, &real->reviewed, &real->remedy, &advice);
    flow_text(flow, PEN_TEXT, "Then the puzzle itself is wrong: ");
    flow_fault(flow, real);
    flow_text(flow, PEN_TEXT, "As a last resort, %s\n", text_string(&advice));
    flow_action(flow, "accept", "I have done that");
    text_free(&advice);
}

static void flow_diagnosis(Flow *flow, const RealPuzzle *real)
{
    Text advice = {0};
    if (real->has_remedy)
        remedy_describe(real->puzzle, &real->painting.painted.stickers, &real->remedy, &advice);
    else
        text_add(&advice, "No single slip explains it. Check the marked stickers, and how each "
                          "face was held.");
    flow_text(flow, PEN_WARNING, "That cannot be: ");
    flow_fault(flow, real);
    flow_text(flow, PEN_BOLD, "%s\n", text_string(&advice));
    if (real->has_remedy)
        flow_action(flow, "accept", "fix it");
    flow_action(flow, "next-suspect", "next suspect");
    text_free(&advice);
}

static void flow_readiness(Flow *flow, const RealPuzzle *real)
{
    const State *state = &real->painting.painted.stickers;
    if (state_is_solved(real->puzzle, state)) {
        flow_text(flow, PEN_GOOD, "Every face is one colour.\n");
        flow_text(flow, PEN_TEXT, "There is nothing to do.\n");
        flow_action(flow, "start-over", "enter another");
        return;
    }
    flow_text(flow, PEN_GOOD, "That is a real %s.\n", real->puzzle->name);
    SavedPainting progress = real_puzzle_progress(real);
    if (progress.walking && progress.position > 0) {
        flow_text(flow, PEN_TEXT, "These are the colours that it started with.\n");
        flow_action(flow, "accept", "go on solving");
        flow_line(flow);
        if (progress.is_short && puzzle_has_guide(real->puzzle->type, NULL))
            flow_action(flow, "teach-me", "teach me, from the start");
        else if (!progress.is_short)
            flow_action(flow, "solve-it", "solve it, from the start");
        return;
    }
    Text hold = {0};
    hold_describe(real->puzzle, state, &hold);
    flow_text(flow, PEN_TEXT, "Hold it as you did for the first face, with %s.\n",
              text_string(&hold));
    flow_space(flow, 1);
    if (puzzle_has_guide(real->puzzle->type, NULL)) {
        flow_action(flow, "accept", "teach me, step by step");
        flow_line(flow);
    }
    flow_action(flow, "solve-it", "solve it, in few moves");
    text_free(&hold);
}

static void flow_advice(Flow *flow, const RealPuzzle *real)
{
    if (real->phase == REAL_PUZZLE_UNFINISHED)
        flow_instructions(flow, real);
    else if (real->phase == REAL_PUZZLE_DIAGNOSING)
        flow_text(flow, PEN_DIM, "That cannot be. Looking for the slip…");
    else if (real->phase == REAL_PUZZLE_PLANNING)
        flow_text(flow, PEN_DIM, "Working out the moves…");
    else if (real_puzzle_piece_to_check(real))
        flow_check(flow, real, real_puzzle_piece_to_check(real));
    else if (real->phase == REAL_PUZZLE_IMPOSSIBLE && real->check_count > 0)
        flow_last_resort(flow, real);
    else if (real->phase == REAL_PUZZLE_IMPOSSIBLE)
        flow_diagnosis(flow, real);
    else
        flow_readiness(flow, real);
}

void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area)
{
    const RealPuzzle *real = enter->real;
    enter_draw_face(enter, canvas, area,
                    &(FaceLayout){real->painting.painted, marks_of(real), flow_faces, flow_advice,
                                  flow_colours});
}
