#include "ui/screens/learn/page_picture.h"

#include "base/number.h"
#include "base/utf8.h"
#include "render/scene/face.h"
#include "render/scene/solid.h"
#include "teach/core.h"
#include "ui/widgets/hint_panel.h"

#include <stdio.h>

Marks page_marks(const Puzzle *puzzle, const PlanMarks *marks, const PlaceSet *dimmed,
                 bool from_below)
{
    Marks shown = hint_marks(puzzle, &(Hint){.marks = *marks}, REVEAL_AIM);
    shown.from_below = from_below;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(dimmed, place) && !place_set_has(&marks->piece, place))
            shown.places[place] |= MARK_GREY;
    return shown;
}

/* A piece is sought by its first colour, so that sticker must show as well as the piece. */
static bool hides_piece(const Teacher *teacher, const Page *page, const Piece *piece)
{
    const Puzzle *puzzle = teacher->puzzle;
    Projection eye = solid_viewpoint(&(View){VIEW_SOLID, puzzle, .from_below = page->from_below});
    bool shows = false;
    for (const PlaceId *place = piece->places; place < piece->places + piece->place_count; place++)
        if (projection_sees(&eye, puzzle->faces[puzzle->places[*place].face].normal, 0))
            shows = true;
        else if (page->state.stickers[*place] == teacher->first_face)
            return true;
    return !shows;
}

bool page_needs_diagram(const Teacher *teacher, const Page *page)
{
    const Puzzle *puzzle = teacher->puzzle;
    if (page->kind != PAGE_EXAMPLE)
        return false;
    for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count; piece++)
        if (place_set_has(&page->marks.piece, piece->places[0]) &&
            hides_piece(teacher, page, piece))
            return true;
    return page->from_above;
}

/* Whether a marked sticker is only there to be matched: it is in plain view, and stays there. */
static bool is_bystander(const Teacher *teacher, const Page *page, PlaceId place)
{
    PlaceId landing = place;
    for (size_t i = 0; i < page->moves.count; i++)
        landing = move_landing(teacher->puzzle, page->moves.moves[i], landing);
    return landing == place && !hides_piece(teacher, page, puzzle_piece_at(teacher->puzzle, place));
}

/* The marked pieces count for more than their places, and the front wins a tie. */
static float worth_of_face(const Teacher *teacher, const Page *page, int face)
{
    const Puzzle *puzzle = teacher->puzzle;
    float worth = puzzle->faces[face].normal.z / 4;
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        if (puzzle->places[place].face != face)
            continue;
        if (place_set_has(&page->marks.piece, place))
            worth += is_bystander(teacher, page, place) ? 2 : 4;
        worth += place_set_has(&page->marks.goal, place);
    }
    return worth;
}

static int best_face(const Teacher *teacher, const Page *page)
{
    int best = 0;
    for (int face = 1; face < teacher->puzzle->face_count; face++)
        if (worth_of_face(teacher, page, face) > worth_of_face(teacher, page, best))
            best = face;
    return best;
}

/* Whether the marked pieces are all round a pyramid's top point, where they show from above. */
static bool is_round_top_point(const Puzzle *puzzle, const PlaceSet *pieces)
{
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(pieces, place) && !face_has_place(puzzle, TOP_POINT, place))
            return false;
    return top_face(puzzle) == TOP_POINT;
}

static void reduce_to_core(const Teacher *teacher, CaseDiagram *diagram)
{
    Marks marks = {0};
    for (PlaceId place = 0; place < teacher->puzzle->place_count; place++)
        marks.places[core_place(teacher, place)] = diagram->marks.places[place];
    diagram->marks = marks;
    diagram->state = core_state(teacher, &diagram->state);
    diagram->puzzle = teacher->core->puzzle;
}

CaseDiagram page_diagram(const Teacher *teacher, const Page *page)
{
    const Puzzle *puzzle = teacher->puzzle;
    /* A last layer is known by its pattern, which marks would only clutter. */
    PlanMarks marks = {0};
    if (!page->from_above)
        marks = page->marks;
    CaseDiagram diagram = {puzzle, page->state, page_marks(puzzle, &marks, &page->dimmed, false),
                           top_face(puzzle), "From above"};
    if (!page->from_above && !is_round_top_point(puzzle, &marks.piece))
        diagram.face = best_face(teacher, page);
    if (diagram.face != top_face(puzzle))
        snprintf(diagram.caption, sizeof diagram.caption, "The %s",
                 puzzle->faces[diagram.face].name);
    if (teacher_for_step(teacher, teacher->method->steps[page->step]) != teacher)
        reduce_to_core(teacher, &diagram);
    return diagram;
}

static View view_in(const CaseDiagram *diagram, const Look *look, Rect room)
{
    room.height--; /* For the caption. */
    return (View){
        VIEW_LAST_LAYER,          diagram->puzzle,         *look, room, .face = diagram->face,
        .state = &diagram->state, .marks = &diagram->marks};
}

Rect diagram_extent(const CaseDiagram *diagram, const Look *look, Rect room)
{
    View view = view_in(diagram, look, room);
    Rect extent = view_extent(&view);
    if (rect_is_empty(extent))
        return extent;
    extent.height++;
    int width = max_int(extent.width, min_int(utf8_width(diagram->caption), room.width));
    return rect_centred(extent, width, extent.height);
}

void diagram_draw(const CaseDiagram *diagram, Canvas *canvas, Rect room)
{
    Rect extent = diagram_extent(diagram, &canvas->look, room);
    if (rect_is_empty(extent))
        return;
    View view = view_in(diagram, &canvas->look, room);
    view_draw(&view, canvas);
    canvas_text_aligned(canvas, (Rect){extent.x, extent.y + extent.height - 1, extent.width, 1},
                        ALIGN_CENTRE, PEN_DIM, diagram->caption);
}
