/* The faces' names, the face being painted, the net, what to do, and the colours' counts. */
#include "ui/screens/enter/enter.h"

#include "base/number.h"
#include "base/utf8.h"
#include "teach/wording.h"
#include "ui/widgets/flow.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { FACE_PERCENT = 45, LEAST_TEXT_ROWS = 7, WIDEST_TEXT = 64 };

static Marks marks_of(const RealPuzzle *real)
{
    const PaintedColours *painted = &real->painting.painted;
    const bool *suspects = real_puzzle_suspects(real);
    const Piece *to_check = real_puzzle_piece_to_check(real);
    Marks marks = {0};
    for (int place = 0; place < real->puzzle->place_count; place++) {
        if (painted->stickers.stickers[place] == UNPAINTED)
            marks.places[place] = MARK_GREY;
        else if (to_check ? puzzle_piece_at(real->puzzle, place) == to_check
                          : real->phase == REAL_PUZZLE_IMPOSSIBLE && suspects[place])
            marks.places[place] = MARK_SUSPECT;
    }
    marks.places[painted->cursor] |= MARK_CURSOR;
    return marks;
}

/* A state that a picture can take: what is not painted is hidden by its mark. */
static State drawable(const RealPuzzle *real)
{
    State state = real->painting.painted.stickers;
    for (int place = 0; place < real->puzzle->place_count; place++)
        if (state.stickers[place] == UNPAINTED)
            state.stickers[place] = 0;
    return state;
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
            app_hot(flow->app, cells, enter_go_to_face, order);
        flow_gap(flow, 1);
    }
}

static void flow_colour(Flow *flow, Colour colour, int count, int wanted)
{
    char label[48];
    char tally[16];
    snprintf(label, sizeof label, " %s %s ", app_key(flow->app, paint_action(colour)).text,
             colour_name(colour));
    snprintf(tally, sizeof tally, count > wanted ? "%2d! " : " %-3d", count);
    if (flow->x + utf8_width(label) + utf8_width(tally) > flow->area.width)
        flow_line(flow);
    flow_offer(flow, flow_word(flow, pen_sticker(colour), label), paint_action(colour));
    flow_word(flow, count > wanted ? PEN_BAD : count == wanted ? PEN_GOOD : PEN_TEXT, tally);
}

static void flow_colours(Flow *flow, const RealPuzzle *real)
{
    const Puzzle *puzzle = real->puzzle;
    for (int face = 0; face < puzzle->face_count; face++)
        flow_colour(flow, puzzle->faces[face].colour, painting_count(&real->painting, face),
                    puzzle_face_size(puzzle));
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
    if (real->planned && real->walk.follower.index > 0) {
        flow_text(flow, PEN_TEXT, "These are the colours that it started with.\n");
        flow_action(flow, "accept", "go on solving");
        return;
    }
    Text hold = {0};
    hold_describe(real->puzzle, state, &hold);
    flow_text(flow, PEN_TEXT, "Hold it as you did for the first face, with %s.\n",
              text_string(&hold));
    flow_space(flow, 1);
    flow_action(flow, "accept", "solve it");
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

typedef void Part(Flow *flow, const RealPuzzle *real);

static int rows_for(const Enter *enter, Part *part, int width)
{
    Flow trial = flow_in(enter->app, NULL, (Rect){0, 0, width, LEAST_TEXT_ROWS});
    part(&trial, enter->real);
    return flow_rows_used(&trial);
}

static void draw_part(const Enter *enter, Canvas *canvas, Part *part, Rect rect)
{
    Flow flow = flow_in(enter->app, canvas, rect);
    part(&flow, enter->real);
}

static void draw_faces(const Enter *enter, Canvas *canvas, Rect rect)
{
    Flow trial = flow_in(enter->app, NULL, rect);
    flow_faces(&trial, enter->real);
    int width = trial.y > 0 ? rect.width : trial.x - 1;
    draw_part(enter, canvas, flow_faces, rect_centred(rect, width, rect.height));
}

static Rect take_bottom(Rect *area, int rows)
{
    int height = clamp_int(rows, 0, area->height);
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

/* Parts the area into a column for the large face, which is left in it, and one for the rest. */
static Rect take_right(Rect *area)
{
    int width = area->width - area->width * FACE_PERCENT / 100;
    area->width -= width;
    return (Rect){area->x + area->width + 1, area->y, width - 1, area->height};
}

void enter_draw_painting(Enter *enter, Canvas *canvas, Rect area)
{
    const RealPuzzle *real = enter->real;
    Marks marks = marks_of(real);
    State state = drawable(real);
    area = rect_inset(area, 1, 0);
    take_bottom(&area, 1);
    draw_part(enter, canvas, flow_colours,
              take_bottom(&area, rows_for(enter, flow_colours, area.width)));

    bool side_by_side = area.width >= WIDE_AREA;
    Rect side = side_by_side ? take_right(&area) : area;
    int text_width = min_int(side.width, WIDEST_TEXT);
    int text_rows = max_int(rows_for(enter, flow_advice, text_width), LEAST_TEXT_ROWS);
    Rect text = take_bottom(side_by_side ? &side : &area, text_rows);
    text.width = text_width;
    draw_part(enter, canvas, flow_advice, text);
    Rect faces = take_bottom(&area, 2);

    View face = {VIEW_FACE, real->puzzle, canvas->look, area,
                 .face = painting_face(&real->painting)};
    enter->large_face = face;
    face.state = &state;
    face.marks = &marks;
    view_draw(&face, canvas);
    Rect drawn = view_extent(&face);
    if (!rect_is_empty(drawn))
        faces.y = drawn.y + drawn.height;
    draw_faces(enter, canvas, faces);
    PictureLayout layout = {0};
    if (side_by_side && !rect_is_empty(picture_net_extent(real->puzzle, &canvas->look, side)))
        layout.net = side;
    if (rect_is_empty(drawn) && rect_is_empty(layout.net))
        canvas_paragraph(canvas, area, PEN_WARNING, "Make the window larger to see the face.");
    board_show(&enter->board, real->puzzle, &state);
    puzzle_view_draw(enter->board.view, canvas, layout, &marks, enter->app->now);
}
