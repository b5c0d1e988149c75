/* The net as a sketch and on a canvas: stickers in a dark frame, and the letters of the faces. */
#include "render/net.h"

enum { ROWS_FOR_A_RIM = 4 };

/* A card behind each face and its heading. Together they make a cross. */
static void add_frame(Sketch *sketch, const Puzzle *puzzle, const Net *net)
{
    Point size = net_face_size(net, puzzle);
    for (int face = 0; face < puzzle->face_count; face++) {
        Point corner = net_face_corner(net, puzzle, face);
        float left = corner.x + net->seam.x - net->gap, right = corner.x + size.x + 1 - net->seam.x;
        float top = corner.y - net->seam.y - (net_has_heading(net, puzzle, face) ? 1 : 0.5F);
        float bottom = corner.y + size.y - net->seam.y;
        if (net->headings != HEADINGS_NONE)
            bottom += face == FACE_U || face == FACE_F ? 1 : 0.5F;
        sketch_add(sketch,
                   (Facet){.kind = FACET_PLATE,
                           .corners = {{left, top}, {left, bottom}, {right, bottom}, {right, top}},
                           .corner_count = 4,
                           .ink = INK_SEAM,
                           .rim = INK_SEAM,
                           .place = NO_PLACE});
    }
}

static void add_sticker(Sketch *sketch, const Subject *subject, const Net *net, PlaceId id)
{
    const Puzzle *puzzle = subject->puzzle;
    const Place *place = &puzzle->places[id];
    Facet *facet = subject_add_sticker(sketch, subject, id, LIGHT_BRIGHT);
    facet->group = 1;
    facet->seam = net->seam;
    facet->tile = net->framed && point_is_nothing(net->seam) && net->sticker.y >= 1;
    /* A hint's rims would swamp small triangles, so these have its signs alone. */
    if (puzzle->shape == SHAPE_PYRAMID && net->sticker.y < ROWS_FOR_A_RIM &&
        !(facet->marks & (MARK_CURSOR | MARK_SUSPECT)))
        facet->rim = INK_SEAM;
    Point middle = net_face_middle(net, puzzle, place->face);
    for (int i = 0; i < place->corner_count; i++)
        facet->corners[i] =
            point_add(middle, net_direction(net, puzzle, place->face, place->outline[i]));
    Move arrow = subject->marks->arrow;
    if (arrow.amount && !move_is_rotation(puzzle, arrow) && net->sticker.y >= 1)
        facet->heading = net_direction(net, puzzle, place->face, place_travel(puzzle, id, arrow));
}

void net_sketch(Sketch *sketch, const Subject *subject, const Net *net)
{
    const Puzzle *puzzle = subject->puzzle;
    sketch_start(sketch, GRAIN_QUADRANTS);
    if (net->framed)
        add_frame(sketch, puzzle, net);
    for (PlaceId id = 0; id < puzzle->place_count; id++)
        add_sticker(sketch, subject, net, id);
}

/* Above the face, or else on its left: in the gap, past the frame, or by a triangle's side. */
static Point letter_point(const Net *net, const Puzzle *puzzle, int face)
{
    const float past_frame = 2.5F, into_gap = 1.5F;
    Point corner = net_face_corner(net, puzzle, face), size = net_face_size(net, puzzle);
    if (net_has_heading(net, puzzle, face))
        return (Point){corner.x + size.x / 2, corner.y - 0.5F};
    float side = puzzle->shape == SHAPE_CUBE ? corner.x : corner.x + size.x / 4;
    return (Point){net->headings == HEADINGS_NONE ? side - net->gap + into_gap : side - past_frame,
                   corner.y + size.y / 2};
}

static void draw_face_letter(Canvas *canvas, const Puzzle *puzzle, const Net *net, int face)
{
    int x, y;
    point_cell(letter_point(net, puzzle, face), &x, &y);
    if (!rect_contains(canvas_rect(canvas), x, y))
        return;
    bool on_frame = canvas_cell(canvas, x, y).pen.back == INK_SEAM;
    canvas_put(canvas, x, y, (uint32_t)puzzle->faces[face].letter,
               on_frame ? (Pen){INK_LABEL, INK_SEAM, TEXT_BOLD} : PEN_BOLD);
    /* Without colour, R for right must not be taken for R for red. */
    if (canvas->look.depth == DEPTH_NONE) {
        canvas_put(canvas, x - 1, y, '[', PEN_DIM);
        canvas_put(canvas, x + 1, y, ']', PEN_DIM);
    }
}

void net_draw(Canvas *canvas, Rect rect, const Subject *subject)
{
    const Puzzle *puzzle = subject->puzzle;
    Net net = net_for(puzzle, subject->look, rect);
    if (rect_is_empty(net.extent))
        return;
    /* No block glyph makes a triangle one row tall, and without strokes ASCII is letters. */
    Canvas styled = *canvas;
    if (puzzle->shape == SHAPE_PYRAMID && point_is_nothing(net.seam))
        styled.look.style = STYLE_ASCII;
    styled.look.letters |= look_style(&styled.look) == STYLE_ASCII && point_is_nothing(net.seam);
    Sketch sketch;
    net_sketch(&sketch, &(Subject){puzzle, subject->state, subject->marks, &styled.look}, &net);
    sketch_draw(&sketch, &styled, rect);
    for (int face = 0; face < puzzle->face_count && !subject->marks->no_face_letters; face++)
        draw_face_letter(canvas, puzzle, &net, face);
}
